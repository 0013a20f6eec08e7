package config

import (
	"bufio"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

// WriteYAML writes the settings as a file that loads to the same settings.
func (c *Config) WriteYAML(w io.Writer) error {
	// The YAML encoder keeps all that it writes, at some 1,000 times a word's size.
	bare := *c
	bare.Breaker.WordLists = map[string][]string{}
	text, err := bare.yaml()
	if err != nil {
		return err
	}
	before, after, _ := strings.Cut(text, "\n  word_lists: {}\n")
	out := bufio.NewWriter(w) // keeps a failure for Flush
	_, _ = out.WriteString(before + "\n  word_lists:\n")
	for _, name := range slices.Sorted(maps.Keys(c.Breaker.WordLists)) {
		_, _ = out.WriteString("    " + scalar(name) + ":\n")
		for _, word := range c.Breaker.WordLists[name] {
			_, _ = out.WriteString("      - " + scalar(word) + "\n")
		}
	}
	_, _ = out.WriteString(after)
	return out.Flush()
}

// scalar quotes all but a plain word that no YAML reader takes for something else.
func scalar(text string) string {
	keywords := []string{"", "true", "false", "null"}
	isNoLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	if slices.Contains(keywords, strings.ToLower(text)) || strings.ContainsFunc(text, isNoLetter) {
		return strconv.Quote(text)
	}
	return text
}

func (c *Config) yaml() (string, error) {
	// JSON is YAML, so the one set of tags gives both their keys and their order.
	data, err := json.Marshal(c)
	if err != nil {
		return "", err
	}
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil {
		return "", err
	}
	clearStyle(&document)
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err = encoder.Encode(&document)
	return text.String(), err
}

func clearStyle(node *yaml.Node) {
	node.Style = 0
	for _, child := range node.Content {
		clearStyle(child)
	}
}
