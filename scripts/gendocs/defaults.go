package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/slicex"
)

// These pages of the manual have tables that come from config.yaml.
const (
	settingsDoc = "docs/configuration.md"
	gamesDoc    = "docs/games.md"
)

// fillDefaults makes those tables anew.
func fillDefaults(docs files, project fs.FS) error {
	text, err := fs.ReadFile(project, "config.yaml")
	if err != nil {
		return err
	}
	defaults, err := config.Sources{Defaults: string(text), File: os.DevNull}.Load()
	if err != nil {
		return err
	}
	keys, err := keyRows(text)
	if err != nil {
		return fmt.Errorf("config.yaml: %w", err)
	}
	if err := docs.replaceTable(settingsDoc, keys); err != nil {
		return err
	}
	if err := docs.replaceTable(gamesDoc, variantRows(defaults.Breaker)); err != nil {
		return err
	}
	return docs.replaceTable(gamesDoc, levelRows(defaults.Number))
}

// replaceTable puts rows in the place of the table that has the same first row.
func (f files) replaceTable(path string, rows [][]string) error {
	header := "| " + strings.Join(rows[0], " | ") + " |"
	old := regexp.MustCompile(regexp.QuoteMeta(header) + `(\n\|.*)+`)
	if !old.MatchString(f[path]) {
		return fmt.Errorf("%s has no table %s", path, header)
	}
	f[path] = old.ReplaceAllLiteralString(f[path], string(table(rows)))
	return nil
}

func variantRows(game config.WordGame) [][]string {
	rows := [][]string{{"Variant", "Letters", "Feedback", "Guesses", "Words on the board"}}
	for _, name := range game.VariantNames() {
		v := game.Variants[name]
		boardSize := cmp.Or(v.BoardSize, game.BoardSize)
		rows = append(rows, []string{
			code(name), strconv.Itoa(v.Length), code(string(v.Feedback)), strconv.Itoa(v.Guesses),
			strconv.Itoa(boardSize),
		})
	}
	return rows
}

func levelRows(game config.NumberGame) [][]string {
	rows := [][]string{{"Level", "Range", "Trials", "A miss costs"}}
	for _, name := range game.LevelNames() {
		level := game.Levels[name]
		label := code(name)
		if name == game.DefaultLevel {
			label += " (default)"
		}
		span := fmt.Sprintf("%d to %d", level.Min, level.Max)
		rows = append(rows, []string{label, span, strconv.Itoa(level.Trials), strconv.Itoa(level.Penalty)})
	}
	return rows
}

// keyRows describes each setting by the comment above it, and its default.
func keyRows(configYAML []byte) ([][]string, error) {
	var file yaml.Node
	if err := yaml.Unmarshal(configYAML, &file); err != nil {
		return nil, err
	}
	rows := [][]string{{"Key", "Meaning"}}
	for _, group := range pairsOf(file.Content[0]) {
		for _, setting := range pairsOf(group.value) {
			name := group.key.Value + "." + setting.key.Value
			meaning := strings.NewReplacer("# ", "", "\n", " ").Replace(setting.key.HeadComment)
			if meaning == "" {
				return nil, fmt.Errorf("%s needs a comment above it", name)
			}
			defaults, err := describeDefault(setting.value)
			if err != nil {
				return nil, err
			}
			rows = append(rows, []string{code(name), meaning + " " + defaults})
		}
	}
	return rows, nil
}

type pair struct{ key, value *yaml.Node }

func pairsOf(mapping *yaml.Node) (pairs []pair) {
	for i := 0; i < len(mapping.Content); i += 2 {
		pairs = append(pairs, pair{key: mapping.Content[i], value: mapping.Content[i+1]})
	}
	return pairs
}

// describeDefault shows each line of a value's YAML as code.
func describeDefault(value *yaml.Node) (string, error) {
	text, err := yaml.Marshal(value)
	if err != nil {
		return "", err
	}
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	if len(lines) == 1 {
		return "Default: " + code(lines[0]), nil
	}
	return "Defaults:" + cellBreak + strings.Join(slicex.Map(lines, code), cellBreak), nil
}
