package main

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/breaker/breaker/cmd"
)

var project = os.DirFS("../..")

// must stops the tests at an error, as gendocs itself would.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheGeneratedFilesAreFresh(t *testing.T) {
	generated := must(generate(project))
	for file, text := range generated {
		if saved, _ := fs.ReadFile(project, file); string(saved) != text {
			t.Errorf("%s is out of date: run `go generate .`", file)
		}
	}
	for _, folder := range []string{manFolder, helpFolder} {
		for _, file := range must(fs.Glob(project, folder+"/*")) {
			if generated[file] == "" {
				t.Errorf("%s is left over: run `go generate .`", file)
			}
		}
	}
}

func TestEachCommandsPageAnswersWhatItsUserLooksUp(t *testing.T) {
	generated := must(generate(project))
	for _, command := range withDescendants(cmd.Tree()) {
		name := entry{Name: command.CommandPath()}.pageName()
		roff := generated[manFolder+"/"+name+".1"]
		wanted := []string{"DESCRIPTION", "EXAMPLES", "EXIT STATUS", "FILES", "ENVIRONMENT", "SEE ALSO"}
		if command.Flags().Lookup("json") != nil {
			wanted = append(wanted, "JSON OUTPUT")
		}
		for _, title := range wanted {
			if !strings.Contains(roff, "\n.SH "+title+"\n") {
				t.Errorf("%s has no section %s", name, title)
			}
		}
		if command.Example == "" {
			t.Errorf("%s has no example", name)
		}
	}
}

func TestAManPageShowsNoHiddenFlag(t *testing.T) {
	roff := must(generate(project))[manFolder+"/breaker-pwgen.1"]
	if !strings.Contains(roff, `\-\-phrase`) || strings.Contains(roff, `\-\-one\-column`) {
		t.Error(roff)
	}
}

// Someone who has only the binary and the man pages must miss nothing that a user needs.
func TestEverySectionForUsersIsOnAManPage(t *testing.T) {
	background := []string{"architecture.md", "performance.md", "security.md"}
	// Two tables of contents, and how to unpack the program.
	needless := []anchor{"passwords.md", "json.md", "teaching.md#start-breaker"}
	m := newManual(must(readDocs(project)))
	all := must(readContents(m))
	for at := range m {
		file, _, _ := strings.Cut(string(at), "#")
		if slices.Contains(background, file) || slices.Contains(needless, at) {
			continue
		}
		if _, found := all.homeOf(at); !found {
			t.Errorf("contents.yaml puts %s on no page", at)
		}
	}
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	docs := must(readDocs(project))
	m := newManual(docs)
	all := maps.Clone(docs)
	for _, file := range must(fs.Glob(project, "*.md")) {
		all[file] = string(must(fs.ReadFile(project, file)))
	}
	for file, text := range all {
		for _, link := range linkPattern.FindAllStringSubmatch(text, -1) {
			target, heading, hasHeading := strings.Cut(link[2], "#")
			if strings.Contains(target, "://") {
				continue
			}
			if target == "" {
				target = path.Base(file)
			}
			_, err := fs.Stat(project, path.Join(path.Dir(file), target))
			_, isSection := m[anchor(path.Base(target)+"#"+heading)]
			if err != nil || hasHeading && !isSection {
				t.Errorf("%s: %s leads nowhere", file, link[0])
			}
		}
	}
}

// man indents code by 7 columns, and does not wrap it.
func TestCodeFitsInEightyColumns(t *testing.T) {
	for _, p := range must(makePages(newManual(must(readDocs(project))))) {
		for _, s := range p.sections {
			for _, b := range s.blocks {
				isTooLong := func(line string) bool { return 7+utf8.RuneCountInString(line) > 80 }
				if b.isCode() && slices.ContainsFunc(b.code(), isTooLong) {
					t.Errorf("%s has too long a line in:\n%s", p.name, b)
				}
			}
		}
	}
}
