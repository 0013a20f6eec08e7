package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

// modules is the folder of the npm packages.
type modules string

// path returns that of a file in a package, which is named with its version.
func (m modules) path(pinned, file string) string {
	return filepath.Join(string(m), pinned[:strings.LastIndex(pinned, "@")], file)
}

// locales returns the names, places and words of each of faker's locales that has many in Latin letters.
func (m modules) locales() (locales [][]string, err error) {
	const fewestWords = 200
	const texts = `Object.values(require(process.argv[1]).allLocales).map(locale =>
		JSON.stringify([locale.person, locale.location, locale.word]).replace(/"\w+":|{{.*?}}/g, ""))`
	all, err := evaluate(texts, m.path(faker, "dist/index.cjs"))
	for _, text := range all {
		if words := plainWords([]string{text}); len(words) >= fewestWords {
			locales = append(locales, words)
		}
	}
	return locales, err
}

var plainWord = regexp.MustCompile(`[a-z]+`)

// plainWords returns the runs of Latin letters in some texts, in lower case and without accents.
func plainWords(texts []string) []string {
	return plainWord.FindAllString(lexicon.Fold(strings.Join(texts, " ")), -1)
}

// evaluate returns the list that a JavaScript expression makes of a file.
func evaluate(expression, path string) (words []string, err error) {
	output, err := exec.Command("node", "-p", "JSON.stringify("+expression+")", path).Output()
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", path, err)
	}
	return words, json.Unmarshal(output, &words)
}
