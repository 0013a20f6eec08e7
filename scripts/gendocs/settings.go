package main

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// settingsDoc is the page of the manual that has the table of keys.
const settingsDoc = "docs/configuration.md"

var keyTable = regexp.MustCompile(`\| Key \| Meaning \|(\n\|.*)*`)

// withKeys returns doc with its table of keys made anew from config.yaml.
func withKeys(doc string, project fs.FS) (string, error) {
	text, err := fs.ReadFile(project, "config.yaml")
	if err != nil {
		return "", err
	}
	var file yaml.Node
	if err := yaml.Unmarshal(text, &file); err != nil {
		return "", fmt.Errorf("config.yaml: %w", err)
	}
	rows := [][]string{{"Key", "Meaning"}}
	for _, group := range pairsOf(file.Content[0]) {
		for _, setting := range pairsOf(group.value) {
			name := group.key.Value + "." + setting.key.Value
			meaning := strings.NewReplacer("# ", "", "\n", " ").Replace(setting.key.HeadComment)
			if meaning == "" {
				return "", fmt.Errorf("config.yaml: %s needs a comment above it", name)
			}
			defaults, err := defaultsOf(setting.value)
			if err != nil {
				return "", err
			}
			rows = append(rows, []string{"`" + name + "`", meaning + " " + defaults})
		}
	}
	return keyTable.ReplaceAllLiteralString(doc, string(table(rows))), nil
}

type pair struct{ key, value *yaml.Node }

func pairsOf(mapping *yaml.Node) (pairs []pair) {
	for i := 0; i < len(mapping.Content); i += 2 {
		pairs = append(pairs, pair{key: mapping.Content[i], value: mapping.Content[i+1]})
	}
	return pairs
}

// defaultsOf says what a value is, with each line of its YAML as code.
func defaultsOf(value *yaml.Node) (string, error) {
	text, err := yaml.Marshal(value)
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	if len(lines) == 1 {
		return "Default: `" + lines[0] + "`", err
	}
	return "Defaults:" + cellBreak + "`" + strings.Join(lines, "`"+cellBreak+"`") + "`", err
}
