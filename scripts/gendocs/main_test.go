package main

import (
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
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
	for _, file := range leftovers(project, generated) {
		t.Errorf("%s is left over: run `go generate .`", file)
	}
}

func TestHelpPrintsEachTopic(t *testing.T) {
	for _, e := range must(readContents(newManual(must(readDocs(project))))) {
		if e.Topic == nil {
			continue
		}
		var stdout strings.Builder
		cmd.Execute(cmd.Process{Args: []string{"help", e.Name}, Stdout: &stdout, Stderr: io.Discard})
		if !strings.HasPrefix(stdout.String(), e.Topic.Summary) {
			t.Errorf("breaker help %s prints %q", e.Name, stdout.String())
		}
	}
}

func TestAnEditThatWouldLoseTextIsRefused(t *testing.T) {
	for _, edit := range []struct{ old, new, want string }{
		{"### Exit status of solve\n", "### Exit status of solve\n\nA sentence.\n", "must be one table"},
		{"### Exit status of solve", "### Exit codes of solve", "missing or empty"},
		{"| Key | Meaning |", "| Key | Says |", "has no table"},
		{"| `--bits N` |", "| `--entropy N` |", "the command lacks"},
	} {
		edited := fstest.MapFS{"config.yaml": {Data: must(fs.ReadFile(project, "config.yaml"))}}
		for file, text := range must(readDocs(project)) {
			edited[file] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(text, edit.old, edit.new))}
		}
		if _, err := generate(edited); err == nil || !strings.Contains(err.Error(), edit.want) {
			t.Errorf("with %q: %v", edit.new, err)
		}
	}
}

func TestEachCommandsPageAnswersWhatItsUserLooksUp(t *testing.T) {
	generated := must(generate(project))
	for _, command := range withDescendants(cmd.Tree()) {
		name := entry{Name: command.CommandPath()}.pageName()
		roff := generated[manFolder+"/"+name+".1"]
		wanted := []string{".SH EXIT STATUS\n", ".SH ENVIRONMENT\n"}
		if command.Flags().Lookup("json") != nil {
			wanted = append(wanted, ".SH JSON OUTPUT\n")
		}
		for _, start := range wanted {
			if !strings.Contains(roff, start) {
				t.Errorf("%s lacks %q", name, start)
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
	// Two tables of contents, how to unpack the program, and a table whose rows each page picks.
	needless := []anchor{"passwords.md", "json.md", "teaching.md#start-breaker", exitCodes}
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

// man indents code by 9 columns, and does not wrap it.
func TestCodeFitsInEightyColumns(t *testing.T) {
	for _, p := range must(makePages(newManual(must(readDocs(project))))) {
		for _, s := range p.sections {
			for _, b := range s.blocks {
				isTooLong := func(line string) bool { return 9+utf8.RuneCountInString(line) > 80 }
				if b.isCode() && slices.ContainsFunc(b.codeLines(), isTooLong) {
					t.Errorf("%s has too long a line in:\n%s", p.name, b)
				}
			}
		}
	}
}
