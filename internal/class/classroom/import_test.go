package classroom_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/accounts"
)

type room struct {
	*fixture.School
	classroom.Class
	t *testing.T
}

func newRoom(t *testing.T, yaml string) room {
	t.Parallel()
	school := fixture.New(t, yaml)
	return room{School: school, Class: classroom.Open(school.Store, school.Admin()), t: t}
}

func (r room) plan(list string) (roster.List, error) {
	return r.Plan(textfile.UTF8.Lines(strings.NewReader(list), roster.MaxRow), roster.Layout{})
}

// imports describes what a list comes to: its logins, with a + on the new ones,
// and then the notes; or else the error.
func (r room) imports(list string) string {
	plan, err := r.plan(list)
	if err != nil {
		return err.Error()
	}
	fixture.Must(r.Import(r.t.Context(), plan, classroom.Handout{}))
	var logins []string
	for _, pupil := range plan.Pupils {
		if pupil.New {
			pupil.Login += "+"
		}
		logins = append(logins, pupil.Login)
	}
	return fmt.Sprint(logins, plan.Notes)
}

func TestWhoIsWho(t *testing.T) {
	const twoLeas = "Name,ID\nLéa Sample,1\nLéa Sample,2\n"
	type step struct{ list, want string }
	for name, steps := range map[string][]step{
		"accents count": {
			{"Name\nJan Müller\n", "[jan.muller+]"},
			{"Name\nJan Muller\nJAN MÜLLER\n", "[jan.muller2+ jan.muller]"},
		},
		"whoever signed up is someone else": {
			{"Name\nTom Ash\n", `[tom.ash2+] [line 2: tom.ash is someone else's, so "Tom Ash" gets tom.ash2]`},
			{"Name\nTom Ash\n", "[tom.ash2] []"},
			{"Name,Login,ID\nTom Other,tom.ash,9\n", "[tom.ash3+]"},
		},
		"unless the list gives that login": {
			{"Name,Login\nTom Ash,tom.ash\n", "[tom.ash] [line 2: the account tom.ash was not made from a list"},
		},
		"an ID tells namesakes apart": {
			{twoLeas, "[lea.sample+ lea.sample2+]"},
			{"Name,ID\nLéa Sample,2\n", "[lea.sample2] []"},
			{"Name,ID\nLéa Sample,3\n", "[lea.sample3+]"},
			{"Name\nLéa Sample\n", `line 2: the pupils called "Léa Sample" cannot be told apart`},
		},
		"so does the whole address": {
			{"Name,Login\nAda Test,ada@a.example\n", "[ada+]"},
			{"Name,Login\nAda Test,ada@b.example\nAda Test,ADA@a.example\n", "[ada2+ ada]"},
		},
		"namesakes with neither": {
			{"Name\nLéa Sample\nLéa Sample\n", "[lea.sample+ lea.sample2+]"},
			{"Name\nBo Test\nLéa Sample\n", "line 3: the pupils called"},
			{twoLeas, `[lea.sample lea.sample2] [line 2: the pupils called "Léa Sample" cannot be told apart, so`},
			{"Name,ID\nLéa Sample,1\n", "line 2: the pupils called"}, // no ID was tied to a guess
			{"Name,Login,ID\nLéa Sample,lea.sample2,1\nBo Test,,2\n", "[lea.sample2 bo.test+]"},
		},
		"an earlier import is matched by name once": {
			{"Name\nAda Test\n", "[ada.test+]"},
			{"Name,ID\nAda Test,7\n", "[ada.test] []"},
			{"Name,ID\nAda Test,8\n", "[ada.test2+]"},
		},
		"a new name": {
			{"Name,Email\nAda Test,a@x.example\n", "[ada.test+]"},
			{
				"Name,Email\nEd Probe,a@x.example\n",
				`[ada.test] [line 2: ada.test was "Ada Test", and is now "Ed Probe"]`,
			},
			{"Name\nEd Probe\n", "[ada.test] []"},
			{"Login\nada.test\n", "[ada.test] []"},
		},
		"row numbers take over no account": {
			{"ID,Name\n1,Ada Test\n2,Bo Test\n", "[ada.test+ bo.test+]"},
			{"ID,Name\n1,Cy Probe\n2,Di Probe\n", `line 2: the ID of "Cy Probe" is that of "Ada Test"`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t, "")
			fixture.Check(t, r.Store.Create("tom.ash", fixture.Password))
			for _, s := range steps {
				if got := r.imports(s.list); !strings.HasPrefix(got, s.want) {
					t.Fatalf("%q:\n got %s\nwant %s", s.list, got, s.want)
				}
			}
		})
	}
}

func TestSlipsNeedNoShiftKeyUnderAnyRule(t *testing.T) {
	for rule, length := range map[string]int{"{}": 6, "{min_length: 1, max_length: 1}": 1, "{max_length: 64}": 10} {
		t.Run(rule, func(t *testing.T) {
			r := newRoom(t, "accounts: {password: "+rule+"}")
			plan := fixture.Must(r.plan("Ada Test\nBo Test\n"))
			for _, slip := range fixture.Must(r.Import(t.Context(), plan, classroom.Handout{})) {
				if !regexp.MustCompile(fmt.Sprintf(`^[a-km-z2-9]{%d}$`, length)).MatchString(slip.Password) {
					t.Errorf("the password is %q", slip.Password)
				}
				fixture.Must(r.Store.SignIn(slip.Name, slip.Password))
			}
		})
	}
}

func TestSlipsAppearOnlyOnceTheirAccountsExist(t *testing.T) {
	r := newRoom(t, "")
	folder := t.TempDir()
	files := func() []string { return fixture.Must(filepath.Glob(folder + "/*")) }
	plan := fixture.Must(r.plan("<b>Ada</b> Test\n"))
	out := classroom.Handout{SlipsFile: folder + "/slips.html", Address: "10.0.0.1:8080"}

	for _, meanwhile := range []func() error{
		func() error { return errors.New("the output is full") },
		func() error { return r.Store.Create(plan.Pupils[0].Login, fixture.Password) }, // so the store is not locked
	} {
		out.Show = func([]roster.Pupil) error {
			if len(files()) > 0 {
				t.Errorf("a kill now would leave %v", files())
			}
			return meanwhile()
		}
		if _, err := r.Import(t.Context(), plan, out); err == nil || len(files()) > 0 {
			t.Fatalf("got %v, and left %v", err, files())
		}
	}

	out.Show = nil
	slips := fixture.Must(r.Import(t.Context(), fixture.Must(r.plan("<b>Ada</b> Test\n")), out))
	page := string(fixture.Must(os.ReadFile(out.SlipsFile)))
	fixture.Contains(t, page, "&lt;b&gt;Ada", "10.0.0.1:8080", slips[0].Password)
	_, err := r.Import(t.Context(), fixture.Must(r.plan("Bo Test\n")), out)
	if !strings.Contains(fmt.Sprint(err), "never overwrite") || len(files()) != 1 {
		t.Errorf("a second import gave %v, and left %v", err, files())
	}
}

func TestALostSlipIsReplacedInOneStep(t *testing.T) {
	r := newRoom(t, "")
	old := fixture.Must(r.Import(t.Context(), fixture.Must(r.plan("Ada Test\nBo Test\n")), classroom.Handout{}))
	session := fixture.Must(r.Store.SignIn("ada.test", old[0].Password))
	if _, err := r.NewSlips(t.Context(), "ada.test", "nobody"); err == nil || session.Check() != nil {
		t.Fatalf("an unknown name gave %v, and the sign-in %v", err, session.Check())
	}
	slips := fixture.Must(r.NewSlips(t.Context(), "ADA.TEST"))
	if len(slips) != 1 || slips[0].FullName != "Ada Test" || !errors.Is(session.Check(), accounts.ErrReset) {
		t.Fatalf("got %v, and the old sign-in %v", slips, session.Check())
	}
	fixture.Must(r.Store.SignIn("ada.test", slips[0].Password))
	fixture.Must(r.Store.SignIn("bo.test", old[1].Password))
}
