package config

import (
	"encoding/json"
	"io"

	"go.yaml.in/yaml/v3"
)

// WriteYAML writes the settings as a file that loads to the same settings.
func (c *Config) WriteYAML(w io.Writer) error {
	// JSON is YAML, so the one set of tags gives both their keys and their order.
	data, err := json.Marshal(c)
	if err != nil {
		return err
	}
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil {
		return err
	}
	clearStyle(&document)
	encoder := yaml.NewEncoder(w)
	encoder.SetIndent(2)
	return encoder.Encode(&document)
}

func clearStyle(node *yaml.Node) {
	node.Style = 0
	for _, child := range node.Content {
		clearStyle(child)
	}
}
