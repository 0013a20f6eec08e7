package config

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/go-viper/mapstructure/v2"
	"github.com/spf13/viper"
	"go.yaml.in/yaml/v3"

	"github.com/breaker/breaker/internal/prose"
)

// A loader hands viper only values that already have the type of their field.
// Left to itself viper reads 3.9 as 3, ignores misspelt keys and turns the word
// "true" into "1".
type loader struct {
	settings *viper.Viper
	merged   map[string]any    // the files so far
	sections map[string]bool   // the keys of the sections among those
	origins  map[string]string // where the user set each key, as file:line or a variable
}

func newLoader() *loader {
	return &loader{
		settings: viper.New(),
		merged:   map[string]any{},
		sections: map[string]bool{},
		origins:  map[string]string{},
	}
}

// load lays the text of the user's file over the defaults, and the variables over both.
func (l *loader) load(defaults, path, text string) (*Config, error) {
	if err := l.mergeFile("defaults", defaults); err != nil {
		return nil, err
	}
	clear(l.origins) // a mistake is never the defaults' fault
	if err := l.mergeFile(path, text); err != nil {
		return nil, err
	}
	if err := l.settings.MergeConfigMap(l.merged); err != nil {
		return nil, err
	}
	if err := l.mergeEnvironment(); err != nil {
		return nil, err
	}
	var c Config
	err := l.settings.Unmarshal(&c, func(d *mapstructure.DecoderConfig) { d.TagName = "json" })
	return &c, err
}

// overlay merges as viper does, but not in quadratic time.
func overlay(below, above map[string]any) {
	for key, value := range above {
		section, isSection := value.(map[string]any)
		existing, exists := below[key].(map[string]any)
		if isSection && exists {
			overlay(existing, section)
		} else {
			below[key] = value
		}
	}
}

// errorf reports a mistake in a key, with the place where it or its section was set.
func (l *loader) errorf(key, format string, args ...any) error {
	origin := cmp.Or(l.origins[key], l.origins[parent(key)])
	return fmt.Errorf("%s: %s: %s", origin, cmp.Or(key, "the file"), fmt.Sprintf(format, args...))
}

func parent(key string) string { return key[:max(strings.LastIndex(key, "."), 0)] }

func (l *loader) mergeFile(name, text string) error {
	var document yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&document)
	hasTabs := strings.Contains("\n"+strings.ReplaceAll(text, " ", ""), "\n\t")
	switch {
	case errors.Is(err, io.EOF):
		return nil
	case err != nil && hasTabs:
		return fmt.Errorf("%s: YAML cannot be indented with tabs; use spaces (%w)", name, err)
	case err != nil:
		return fmt.Errorf("%s: %w", name, err)
	}
	if !isAtEnd(decoder) {
		return fmt.Errorf("%s: text follows the end of the settings; look for a stray ---", name)
	}
	l.origins[""] = name
	values, err := l.section(name, "", document.Content[0], reflect.TypeFor[Config]())
	if err != nil {
		return err
	}
	overlay(l.merged, values)
	return nil
}

// isAtEnd allows for a last ---, which starts an empty document.
func isAtEnd(decoder *yaml.Decoder) bool {
	var next yaml.Node
	err := decoder.Decode(&next)
	if err != nil {
		return errors.Is(err, io.EOF)
	}
	return isNull(next.Content[0])
}

func (l *loader) mergeEnvironment() error {
	for _, key := range l.settings.AllKeys() {
		name := variable(key)
		if text := os.Getenv(name); text != "" {
			l.origins[key] = name
			l.origins[parent(key)] = name
			value, err := l.scalar(key, text, reflect.TypeOf(l.settings.Get(key)))
			if err != nil {
				return err
			}
			l.settings.Set(key, value)
		}
	}
	return nil
}

// section reads a mapping that must fit want, a struct or a map.
func (l *loader) section(file, key string, node *yaml.Node, want reflect.Type) (map[string]any, error) {
	if node.Kind != yaml.MappingNode && !isNull(node) {
		return nil, l.errorf(key, "expected keys with values")
	}
	values := map[string]any{}
	fields := fieldsOf(want)
	for pair := range slices.Chunk(node.Content, 2) {
		name := strings.ToLower(pair[0].Value)
		child := strings.TrimPrefix(key+"."+prose.Shorten(name), ".")
		l.origins[child] = fmt.Sprintf("%s:%d", file, pair[0].Line)
		field := fields[name]
		switch {
		case values[name] != nil:
			return nil, l.errorf(child, "set twice")
		case want.Kind() == reflect.Map && !isName(name):
			return nil, l.errorf(child, "a name has 1 to 24 letters, digits, - or _, and starts with a letter or digit")
		case want.Kind() == reflect.Map:
			field = want.Elem()
		case field == nil:
			known := slices.Sorted(maps.Keys(fields))
			return nil, l.errorf(child, "unknown key; expected one of %s", strings.Join(known, ", "))
		}
		var err error
		if values[name], err = l.value(file, child, pair[1], field); err != nil {
			return nil, err
		}
	}
	required := requiredKeys(want)
	lacking := slices.ContainsFunc(required, func(name string) bool { return values[name] == nil })
	if lacking && !l.sections[key] {
		return nil, l.errorf(key, "a new entry needs all of %s", strings.Join(required, ", "))
	}
	l.sections[key] = true
	return values, nil
}

func (l *loader) value(file, key string, node *yaml.Node, want reflect.Type) (any, error) {
	kind := want.Kind()
	switch {
	case node.Kind == yaml.AliasNode:
		return nil, l.errorf(key, "YAML aliases are not supported; write the value out")
	case kind == reflect.Struct || kind == reflect.Map:
		return l.section(file, key, node, want)
	case kind == reflect.Slice && node.Kind == yaml.SequenceNode:
		words := []string{}
		for _, item := range node.Content {
			if item.Kind != yaml.ScalarNode {
				return nil, l.errorf(key, "line %d: expected a word", item.Line)
			}
			words = append(words, item.Value) // as spelt, even true and null
		}
		return words, nil
	case kind == reflect.Slice:
		return nil, l.errorf(key, "expected a list, as in [about, after]")
	case node.Kind != yaml.ScalarNode:
		return nil, l.errorf(key, "expected a single value")
	case isNull(node):
		return l.scalar(key, "", want)
	}
	return l.scalar(key, node.Value, want)
}

func (l *loader) scalar(key, text string, want reflect.Type) (any, error) {
	var expected string
	switch want {
	case reflect.TypeFor[int]():
		if n, err := strconv.ParseInt(text, 10, 32); err == nil {
			return int(n), nil
		}
		expected = "a whole number from -2147483648 to 2147483647"
	case reflect.TypeFor[bool]():
		if word := strings.ToLower(text); word == "true" || word == "false" {
			return word == "true", nil
		}
		expected = "true or false"
	case reflect.TypeFor[Duration]():
		if d, err := time.ParseDuration(text); err == nil {
			return Duration(d), nil
		}
		expected = "a duration such as 45m or 8h"
	case reflect.TypeFor[[]string]():
		return strings.Split(text, ","), nil
	default:
		return text, nil
	}
	return nil, l.errorf(key, "expected %s, not %q", expected, prose.Shorten(text))
}

// fieldsOf returns a struct's types by key, and nothing for a map.
func fieldsOf(t reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	if t.Kind() == reflect.Struct {
		for field := range t.Fields() {
			fields[field.Tag.Get("json")] = field.Type
		}
	}
	return fields
}

func requiredKeys(t reflect.Type) (keys []string) {
	if t.Kind() != reflect.Struct {
		return nil
	}
	for field := range t.Fields() {
		if field.Tag.Get("config") != "optional" {
			keys = append(keys, field.Tag.Get("json"))
		}
	}
	slices.Sort(keys)
	return keys
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

// isName keeps out dots, at which viper splits keys, and anything that a menu,
// a table or a spreadsheet would not show as plain text.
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
