package classroom_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/testutil/fixture"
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

func (r room) plan(list string) (classroom.Plan, error) {
	return r.Plan(classroom.ClassList{Source: strings.NewReader(list)})
}

// imports describes what a list comes to: its logins, with a + on the new ones, then any
// doubts, and then the notes. A doubt gets the answer, or else the cautious one.
func (r room) imports(list string, answers roster.Answers) string {
	plan := fixture.Must(fixture.Must(r.plan(list)).Answer(answers))
	if len(plan.Doubts) > 0 {
		if _, err := r.Import(r.t.Context(), plan, classroom.Handout{}); !errors.Is(err, classroom.ErrDoubts) {
			r.t.Errorf("a plan with doubts gave %v", err)
		}
	}
	fixture.Must(r.Import(r.t.Context(), plan.Cautiously(), classroom.Handout{}))
	var logins []string
	for _, pupil := range plan.Pupils {
		if pupil.New {
			pupil.Name += "+"
		}
		logins = append(logins, pupil.Name)
	}
	if len(plan.Doubts) > 0 {
		return fmt.Sprint(logins, " doubts ", plan.Doubts)
	}
	return fmt.Sprint(logins, plan.Notes)
}

func TestWhoIsWho(t *testing.T) {
	const twoLeas = "Name,ID\nLéa Sample,1\nLéa Sample,2\n"
	type step struct{ list, answer, want string } // the answer is for line 2
	for name, steps := range map[string][]step{
		"accents count": {
			{"Name\nJan Müller\n", "", "[jan.muller+]"},
			{"Name\nJan Muller\n", "jan.muller", `[jan.muller] [line 2: jan.muller was "Jan Müller"`},
			{"Name\nMüller Jan\n", "", `[muller.jan+] doubts [line 2: "Müller Jan" may be jan.muller`},
			{"Name\nJan Müller\nJAN MULLER\nMüller Jan\n", "", "[jan.muller2+ jan.muller muller.jan] [line"},
		},
		"but not beside an ID": {
			{"Name,ID\nJan Müller,7\n", "", "[jan.muller+]"},
			{"Name,ID\nMuller Jan,7\n", "", "[jan.muller] [line 2: jan.muller was"},
		},
		"whoever signed up is someone else": {
			{"Name\nTom Ash\n", "", `[tom.ash2+] [line 2: tom.ash is someone else's, so "Tom Ash" gets tom.ash2]`},
			{"Name\nTom Ash\n", "", "[tom.ash2] []"},
		},
		"even if the list gives that login": {
			{"Login\ntom.ash\n", "", `[tom.ash2+] doubts [line 2: "tom.ash" may be tom.ash (the same login`},
			{"Login\ntom.ash\n", "", "[tom.ash2] []"},
		},
		"unless the teacher says so": {
			{"Name,Login\nTom Ash,tom.ash\n", "tom.ash", "[tom.ash] [line 2: the account tom.ash was not made from"},
			{"Name,Login\nTom Ash,tom.ash\n", "", "[tom.ash] []"},
			{"Name,Login\nEd Probe,tom.ash\n", "", "[tom.ash2+] doubts"},
		},
		"an ID tells namesakes apart": {
			{twoLeas, "", "[lea.sample+ lea.sample2+]"},
			{"Name,ID\nLéa Sample,2\n", "", "[lea.sample2] []"},
			{"Name,ID\nLéa Sample,3\n", "", "[lea.sample3+] doubts"},
			{twoLeas + "Léa Sample,3\nLéa Sample,4\n", "", "[lea.sample lea.sample2 lea.sample3 lea.sample4+] [line"},
			{"Name\nLéa Sample\n", "", "[lea.sample] doubts"},
		},
		"so does the whole address": {
			{"Name,Login\nAda Test,ada@a.example\n", "", "[ada+]"},
			{"Name,Login\nAda Test,ada@b.example\nAda Test,ADA@a.example\n", "", "[ada2+ ada] [line"},
		},
		"namesakes with neither": {
			{"Name\nLéa Sample\nLéa Sample\n", "", "[lea.sample+ lea.sample2+]"},
			{twoLeas, "", `[lea.sample lea.sample2] [line 2: the pupils called "Léa Sample" cannot be told apart, so`},
			{"Name,ID\nLéa Sample,1\n", "", "[lea.sample] doubts"}, // no ID was tied to a guess
			{"Name,ID\nLéa Sample,1\n", "lea.sample2", "[lea.sample2] []"},
			{"Name,ID\nLéa Sample,1\n", "", "[lea.sample2] []"},
		},
		"a namesake of whom two things differ is someone new": {
			{"Name,ID,Email\nAda Test,7,a@x.example\n", "", "[ada.test+]"},
			{"Name,ID,Email\nAda Test,8,b@x.example\n", "", "[ada.test2+] doubts"},
		},
		"a new name is one answer away": {
			{"Name,Email\nAda Test,a@x.example\n", "", "[ada.test+]"},
			{"Name,Email\nEd Probe,a@x.example\n", "ada.test", `[ada.test] [line 2: ada.test was "Ada Test"`},
			{"Name\nEd Probe\n", "", "[ada.test] []"},
			{"Login\nada.test\n", "", "[ada.test] []"},
		},
		"an answer must name a candidate": {
			{"Name,ID\nAda,1\nBo Test,2\n", "", "[ada+ bo.test+]"},
			{"Name,ID\nCy,1\n", "bo.test", `[cy+] doubts [line 2: "Cy" may be ada, "Ada" (the same ID, but`},
		},
		"a list of logins can get its names later": {
			{"Login\npupil0\n", "", "[pupil0+]"},
			{"Login,Name\npupil0,Ada Test\n", "", `[pupil0] [line 2: pupil0 was "pupil0"`},
		},
		"a column of passwords": {
			{"Name,Initial password\nAda Test,x\n", "", `[ada.test+] [line 1: the column "Initial password"`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t, "")
			fixture.Check(t, r.Store.Create("tom.ash", fixture.Password))
			for _, s := range steps {
				if got := r.imports(s.list, roster.Answers{2: s.answer}); !strings.HasPrefix(got, s.want) {
					t.Fatalf("%q:\n got %s\nwant %s", s.list, got, s.want)
				}
			}
		})
	}
}

func TestAListWithNoPupilsIsRefused(t *testing.T) {
	r := newRoom(t, "")
	for _, list := range []string{"Name,ID\n", "Name,Role\nTom Ash,Teacher\n"} {
		_, err := r.Import(t.Context(), fixture.Must(r.plan(list)), classroom.Handout{})
		fixture.Contains(t, fmt.Sprint(err), "the list has no pupils")
	}
}

func TestASecondImportMovesNoAccount(t *testing.T) {
	for pair, want := range map[string]string{
		"siblings":    `[tom.sample+] doubts [line 2: "Tom Sample" may be lea.sample, "Lea Sample" (the same e-mail`,
		"row-numbers": `[ann.reed bo.lind cy.noor dee.fox will.vance+ zoe.young] doubts [line 6: "Will Vance"`,
		"rounded-ids": "[bob.ray+] [line 2: IDs such as 2.02601E+11 were rounded",
		"lost-zeros":  "[ann.reed bo.lind] []",
	} {
		t.Run(pair, func(t *testing.T) {
			r := newRoom(t, "")
			r.imports(fixture.Read(t, "testdata/second-imports/"+pair+"-1.csv"), nil)
			before := fixture.Must(r.Players(false))
			second := fixture.Read(t, "testdata/second-imports/"+pair+"-2.csv")
			fixture.Contains(t, r.imports(second, nil), want)
			fixture.Lacks(t, r.imports(second, nil), "doubts", "+]")
			after := fixture.Must(r.Players(false))
			for _, was := range before {
				isSame := func(p accounts.Profile) bool { return p.Name == was.Name && p.FullName == was.FullName }
				if !slices.ContainsFunc(after, isSame) {
					t.Errorf("%s is no longer %s", was.Name, was.FullName)
				}
			}
			if pair == "lost-zeros" && after[0].SchoolID != "00123" {
				t.Errorf("the ID is now %s", after[0].SchoolID)
			}
		})
	}
}

func TestTheNextImportClearsAwayAKilledOnesSlips(t *testing.T) {
	r := newRoom(t, "")
	slips := filepath.Join(t.TempDir(), "slips.html")
	fixture.Must(r.Import(t.Context(), fixture.Must(r.plan("Ada Test\n")), classroom.Handout{SlipsFile: slips}))
	fixture.Check(t, os.Rename(slips, slips+".partial-KILLED"))
	r.imports("Bo Test\n", nil) // which makes no file of its own
	if left := fixture.Must(filepath.Glob(slips + "*")); len(left) > 0 {
		t.Errorf("%v was left", left)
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
		func() error { return r.Store.Create(plan.Pupils[0].Name, fixture.Password) }, // so the store is not locked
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
	ada := fixture.Must(r.Find(session.AccountID()))[0]
	nobody := ada
	nobody.Name = "nobody"
	if _, err := r.NewSlips(t.Context(), ada, nobody); err == nil || session.Check() != nil {
		t.Fatalf("an unknown name gave %v, and the sign-in %v", err, session.Check())
	}
	slips := fixture.Must(r.NewSlips(t.Context(), ada))
	if len(slips) != 1 || slips[0].FullName != "Ada Test" || !errors.Is(session.Check(), accounts.ErrReset) {
		t.Fatalf("got %v, and the old sign-in %v", slips, session.Check())
	}
	fixture.Must(r.Store.SignIn("ada.test", slips[0].Password))
	fixture.Must(r.Store.SignIn("bo.test", old[1].Password))
}
