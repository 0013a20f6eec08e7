//go:build linux

package e2e

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// codeBlocks returns the fenced blocks of one language in a page, which must have some.
func codeBlocks(t testing.TB, page, language string) (blocks []string) {
	t.Helper()
	fence := regexp.MustCompile("(?ms)^```" + language + "\n(.*?)^```$")
	for _, match := range fence.FindAllStringSubmatch(read(t, filepath.Join(projectRoot, page)), -1) {
		blocks = append(blocks, match[1])
	}
	if len(blocks) == 0 {
		t.Fatalf("%s has no %s block", page, language)
	}
	return blocks
}

// TestExamples runs each page's console blocks in order, in one home folder
// that has a class.csv and an export.csv. The output, stderr included, must be as
// shown, where "..." stands for any text.
func TestExamples(t *testing.T) {
	t.Parallel()
	pages := []string{
		"README.md", "docs/scripting.md", "docs/games.md", "docs/passwords.md", "docs/accounts.md",
		"docs/admin.md", "docs/configuration.md", "docs/rules.md",
	}
	for _, page := range pages {
		t.Run(page, func(t *testing.T) {
			u := newUser(t)
			u.write("class.csv", read(t, projectRoot+"/testdata/classes/title-semicolons.csv"))
			u.write("export.csv", read(t, projectRoot+"/testdata/vaults/chrome.csv"))
			for _, example := range strings.Split("\n"+strings.Join(codeBlocks(t, page, "console"), ""), "\n$ ")[1:] {
				line, shown, _ := strings.Cut(example, "\n")
				pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimRight(shown, "\n")), `\.\.\.`, `(?s:.*)`)
				got := strings.TrimRight(u.shell("exec 2>&1; "+line).stdout, "\n")
				if !regexp.MustCompile(`\A` + pattern + `\z`).MatchString(got) {
					t.Errorf("$ %s\n%s\nbut the page shows:\n%s", line, got, shown)
				}
			}
		})
	}
}

// TestHostingRecipes runs the manual's lines as the owner of the store, without sudo.
func TestHostingRecipes(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice", "zoë")
	recipe := func(mark, typed string) result {
		for _, block := range codeBlocks(t, "docs/hosting.md", "sh") {
			if strings.Contains(block, mark) {
				asOwner := strings.NewReplacer("sudo -u class -H ", "", "/home/class", u.home)
				return u.finish(u.command("sh", "-ec", asOwner.Replace(block)), typed)
			}
		}
		t.Fatalf("no recipe holds %q", mark)
		return result{}
	}
	u.login("zoë", password)
	u.admin("backup", "backup.db")
	u.must("7\n", "play", "number")
	u.login("admin", adminPassword)
	expect(t, recipe("admin restore", "y\n"), 0, "")
	if results := u.results(); len(results) != 0 {
		t.Errorf("the restored store has later results: %v", results)
	}

	expect(t, recipe("--reset", "a new secret\na new secret\n"), 0, "")
	contains(t, u.must("a new secret", "admin", "players", "--password-stdin"), "alice", "zoë")
}

// TestTheLessonsLongCommands runs those of the manual that end only with Ctrl-C.
func TestTheLessonsLongCommands(t *testing.T) {
	t.Parallel()
	u := newClass(t)
	u.login("admin", adminPassword)
	u.admin("challenge", "create", "friday", "--rounds", "1")
	blocks := slices.Concat(codeBlocks(t, "docs/admin.md", "sh"), codeBlocks(t, "docs/teaching.md", "sh"))
	lines := strings.Split(strings.TrimSpace(strings.Join(blocks, "")), "\n")
	for i, shows := range []string{"http://127.0.0.1:", "Challenge friday", "no class 9b yet"} {
		s := u.sitAt(u.command("sh", "-c", "exec "+strings.Replace(lines[i], " :8080", " 127.0.0.1:0", 1)))
		s.answer(shows, ctrlC)
		s.leave(130)
	}
}
