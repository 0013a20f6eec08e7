package config

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/breaker/breaker/internal/prose"
)

// addFile sets every key of a YAML file, which must have the shape of a [Config].
func (m *merger) addFile(file, text string) error {
	root, err := parseYAML(text)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	m.origins[""] = file
	return m.addNode(file, "", root, reflect.TypeFor[Config]())
}

// parseYAML returns the top node of the one document in text, which is null if there is none.
func parseYAML(text string) (*yaml.Node, error) {
	var document, next yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&document)
	hasTabs := strings.Contains("\n"+strings.ReplaceAll(text, " ", ""), "\n\t")
	switch {
	case errors.Is(err, io.EOF):
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}, nil
	case err != nil && hasTabs:
		return nil, fmt.Errorf("YAML cannot be indented with tabs; use spaces (%w)", err)
	case err != nil:
		return nil, err
	}
	err = decoder.Decode(&next)
	isLast := errors.Is(err, io.EOF) || err == nil && isNull(next.Content[0]) // a closing --- starts an empty one
	if !isLast {
		return nil, errors.New("text follows the end of the settings; look for a stray ---")
	}
	return document.Content[0], nil
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

// addNode sets key, and any keys below it, from a node that must fit the wanted type.
func (m *merger) addNode(file, key string, node *yaml.Node, want reflect.Type) error {
	switch {
	case node.Kind == yaml.AliasNode:
		return m.errorf(key, "YAML aliases are not supported; write the value out")
	case want.Kind() == reflect.Struct, want.Kind() == reflect.Map:
		return m.addSection(file, key, node, want)
	case want.Kind() == reflect.Slice:
		return m.addList(key, node)
	case node.Kind != yaml.ScalarNode:
		return m.errorf(key, "expected a single value")
	case isNull(node):
		return m.set(key, "", want)
	}
	return m.set(key, node.Value, want)
}

// addList keeps each word as it is spelt, even true and null.
func (m *merger) addList(key string, node *yaml.Node) error {
	if node.Kind != yaml.SequenceNode {
		return m.errorf(key, "expected a list, as in [about, after]")
	}
	words := []string{}
	for _, item := range node.Content {
		if item.Kind != yaml.ScalarNode {
			return m.errorf(key, "line %d: expected a word", item.Line)
		}
		words = append(words, item.Value)
	}
	m.values.Set(key, words)
	return nil
}

// addSection sets the keys of a struct, or the named entries of a map.
func (m *merger) addSection(file, section string, node *yaml.Node, want reflect.Type) error {
	if node.Kind != yaml.MappingNode && !isNull(node) {
		return m.errorf(section, "expected keys with values")
	}
	for pair := range slices.Chunk(node.Content, 2) {
		name := strings.ToLower(pair[0].Value)
		key := childKey(section, prose.Shorten(name))
		isRepeated := strings.HasPrefix(m.origins[key], file+":")
		m.origins[key] = fmt.Sprintf("%s:%d", file, pair[0].Line)
		child, err := childType(want, name)
		if err != nil {
			return m.errorf(key, "%v", err)
		}
		if isRepeated {
			return m.errorf(key, "set twice")
		}
		if err := m.addNode(file, key, pair[1], child); err != nil {
			return err
		}
	}
	required := requiredNames(want)
	isUnset := func(name string) bool { return m.origins[childKey(section, name)] == "" }
	if slices.ContainsFunc(required, isUnset) {
		return m.errorf(section, "a new entry needs all of %s", strings.Join(required, ", "))
	}
	return nil
}

func childKey(section, name string) string { return strings.TrimPrefix(section+"."+name, ".") }

// childType returns the type of the value that name has in a section, which is a struct or a map.
func childType(section reflect.Type, name string) (reflect.Type, error) {
	if section.Kind() == reflect.Map && !isName(name) {
		return nil, errors.New("a name has 1 to 24 letters, digits, - or _, and starts with a letter or digit")
	}
	if section.Kind() == reflect.Map {
		return section.Elem(), nil
	}
	var known []string
	for field := range section.Fields() {
		if !field.IsExported() {
			continue
		}
		if field.Tag.Get("json") == name {
			return field.Type, nil
		}
		known = append(known, field.Tag.Get("json"))
	}
	return nil, fmt.Errorf("unknown key; expected one of %s", strings.Join(known, ", "))
}

// requiredNames returns the keys that a section must have once the defaults are counted in.
func requiredNames(t reflect.Type) (keys []string) {
	if t.Kind() != reflect.Struct {
		return nil
	}
	for field := range t.Fields() {
		if field.IsExported() && field.Tag.Get("config") != "optional" {
			keys = append(keys, field.Tag.Get("json"))
		}
	}
	slices.Sort(keys)
	return keys
}

// isName reports whether name suits a level, mode, variant or list. It keeps out dots, at
// which viper splits keys, and anything that a menu, a table or a spreadsheet would garble.
func isName(name string) bool {
	const longest = 24
	chars := []rune(name)
	if len(chars) == 0 || len(chars) > longest || !unicode.In(chars[0], unicode.Letter, unicode.Digit) {
		return false
	}
	return !slices.ContainsFunc(chars, func(r rune) bool {
		return r != '-' && r != '_' && !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
}
