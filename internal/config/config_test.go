package config_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/accounts"
)

// sources returns the project's defaults and a user's file that holds text.
func sources(t *testing.T, text string) config.Sources {
	t.Helper()
	defaults, err := os.ReadFile("../../config.yaml")
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "mine.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return config.Sources{Defaults: string(defaults), File: path}
}

func load(t *testing.T, s config.Sources) *config.Config {
	t.Helper()
	c, err := s.Load()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestOneChangeKeepsTheRest(t *testing.T) {
	want := load(t, sources(t, ""))
	want.Number.Levels["easy"] = config.Level{Min: 1, Max: 20, Trials: 5, Penalty: 10}
	want.Breaker.WordLists["café"] = []string{"true", "false", "null", "no", "007"}
	for _, text := range []string{
		"number: {levels: {easy: {max: 20}}}\nbreaker: {word_lists: {café: [true, false, null, no, 007]}}",
		"\ufeff---\r\nstorage:\r\nNumber:\r\n  levels:\r\n    Easy: {max: 020}\r\n" +
			"breaker: {word_lists: {café: [true, false, null, no, 007]}}\r\n---\r\n",
		"number: {levels: {easy: {max: 20}, middle: }}\rbreaker: {word_lists: {café: [true, false, null, no, 007]}}",
	} {
		if got := load(t, sources(t, text)); !reflect.DeepEqual(got, want) {
			t.Errorf("%q:\ngot  %+v\nwant %+v", text, got, want)
		}
	}
}

func TestANamedEncodingAppliesOnlyToAFileThatIsNotUTF8(t *testing.T) {
	for _, text := range []string{"breaker: {word_lists: {café: [oak]}}", "breaker: {word_lists: {caf\xe9: [oak]}}"} {
		s := sources(t, text)
		s.Encoding = fixture.Must(textfile.NamedEncoding("windows-1252"))
		if lists := load(t, s).Breaker.WordLists; lists["café"] == nil {
			t.Errorf("%q gives %v", text, lists)
		}
	}
}

func TestTheDefaultsOfAccountsAreThoseOfThePackage(t *testing.T) {
	got, want := load(t, sources(t, "")).Accounts.Options(), accounts.Options{}.WithDefaults()
	hasSameLogin := got.LoginAttempts == want.LoginAttempts && got.LoginLifetime == want.LoginLifetime
	if !hasSameLogin || got.Password != want.Password {
		t.Errorf("config.yaml has %+v, the package %+v", got, want)
	}
}

func TestNewLevelsAndModesAreOrderedByEase(t *testing.T) {
	c := load(t, sources(t, "number: {levels: {sure: {min: 7, max: 7, trials: 1, penalty: 0}}}\n"+
		"breaker: {modes: {kind: {guesses: 9}}}"))
	got := slices.Concat(c.Number.LevelNames(), c.Breaker.ModeNames())
	if want := strings.Fields("sure easy middle expert easy kind hard"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMistakesNameTheFileAndKey(t *testing.T) {
	for text, want := range map[string]string{
		"\nnumbr:":                              ":2: numbr: unknown key",
		"number: {levels: 5}":                   "number.levels: expected keys",
		"number: {levels: {easy: {max: 3.9}}}":  "number.levels.easy.max: expected a whole number",
		"number: {levels: {easy: {max: true}}}": "number.levels.easy.max: expected a whole number",
		"number: {levels: {easy: {min: 51}}}":   "number.levels.easy: min (51) is above max (50)",
		"number: {levels: {mine: {max: 5}}}": "number.levels.mine: " +
			"a new entry needs all of max, min, penalty, trials",
		"number: {levels: {a.b: }}":                   "number.levels.a.b: a name has",
		"number: {default_level: nope}":               "number.default_level: must be one of easy, middle, expert",
		"number: {start_score: 1, START_SCORE: 2}":    "number.start_score: set twice",
		"accounts: {login_lifetime: 30}":              "accounts.login_lifetime: expected a duration",
		"accounts: {login_attempts: 0}":               "accounts.login_attempts: must be at least 1",
		"accounts: {password: {min_length: 10}}":      "accounts.password.max_length: must be at least min_length (10)",
		"accounts: {password: {alphanumeric: 2}}":     "accounts.password.alphanumeric: expected true or false",
		"breaker: {board_size: 501}":                  "breaker.board_size: must be from 1 to the limit of 500",
		"breaker: {feedback: wordle}":                 "breaker.feedback: unknown feedback rule",
		"breaker: {modes: {hard: {guesses: -1}}}":     "breaker.modes.hard.guesses: must be 0",
		"breaker: {word_lists: {classic: []}}":        "breaker.word_lists.classic: it is empty",
		"breaker: {word_lists: {a: &x [oak], b: *x}}": "breaker.word_lists.b: YAML aliases",
		"breaker: {word_lists: {classic: oak}}":       "breaker.word_lists.classic: expected a list",
		"number:\n\tstart_score: 1":                   "indented with tabs",
		"number:\n---\nbreaker: {board_size: 5}":      "stray ---",
		"accounts: {login_lifetime: 999ms}":           "accounts.login_lifetime: must be at least 1s",
		"number: {start_score: 2147483648}":           "to 2147483647",
		"breaker: {variants: {mine: {words: eff}}}": "breaker.variants.mine: " +
			"a new entry needs all of feedback, guesses, length, words",
		"breaker: {variants: {jotto: {length: 65}}}": "breaker.variants.jotto.length: must be from 0",
		"# caf\xe9":                      "not UTF-8",
		"just words":                     "the file: expected keys",
		"#" + strings.Repeat(" ", 1<<20): "limit of 1 MiB",
	} {
		_, err := sources(t, text).Load()
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "mine.yaml") {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}

func TestFlagsBeatVariablesBeatTheFile(t *testing.T) {
	s := sources(t, "storage: {path: data/class.db}\nbreaker: {words: ~/trees.txt}\n"+
		"number: {levels: {easy: {max: 20, trials: 4}}}")
	here, _ := os.Getwd()
	check := func(want string) *config.Config {
		t.Helper()
		c := load(t, s)
		if c.Storage.Path != want {
			t.Errorf("the store is %s, want %s", c.Storage.Path, want)
		}
		return c
	}
	c := check(filepath.Join(filepath.Dir(s.File), "data", "class.db"))
	if c.Breaker.Words != filepath.Join(xdg.Home, "trees.txt") {
		t.Errorf("the list is %s", c.Breaker.Words)
	}
	t.Setenv("BREAKER_STORAGE_PATH", "env.db")
	t.Setenv("BREAKER_NUMBER_LEVELS_EASY_MAX", "30")
	t.Setenv("BREAKER_NUMBER", "names a whole section")
	c = check(filepath.Join(here, "env.db"))
	if c.Number.Levels["easy"] != (config.Level{Min: 1, Max: 30, Trials: 4, Penalty: 10}) {
		t.Errorf("the level is %+v", c.Number.Levels["easy"])
	}
	s.Store = "flag.db"
	check(filepath.Join(here, "flag.db"))

	t.Setenv("BREAKER_NUMBER_LEVELS_EASY_MAX", "0")
	_, err := s.Load()
	if err == nil || !strings.HasPrefix(err.Error(), "BREAKER_NUMBER_LEVELS_EASY_MAX: number.levels.easy: ") {
		t.Errorf("a bad variable: %v", err)
	}
}

func FuzzShownSettingsLoadAgain(f *testing.F) {
	f.Add("breaker: {words: 'a: b', word_lists: {x: [null, '#', é]}}")
	f.Add("accounts: {login_lifetime: 90m}\nnumber: {levels: {easy: {min: -5}}}")
	f.Fuzz(func(t *testing.T, text string) {
		first, err := sources(t, text).Load()
		if err != nil {
			return
		}
		var shown strings.Builder
		if err := first.WriteYAML(&shown); err != nil {
			t.Fatal(err)
		}
		if second := load(t, sources(t, shown.String())); !reflect.DeepEqual(first, second) {
			t.Errorf("%+v loads again as %+v", first, second)
		}
	})
}
