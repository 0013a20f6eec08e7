package vault

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/breaker/breaker/internal/password/verdict"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/strength"
)

func read(text string) (export, error) {
	return readExport(strings.NewReader(text), textfile.UTF8, textfile.Layout{})
}

func run(text string) (Audit, error) { return runWith(text, textfile.Layout{}) }

func runWith(text string, layout textfile.Layout) (Audit, error) {
	judge := verdict.Judge{Checker: strength.New(strength.Options{Year: 2026})}
	return Run(strings.NewReader(text), Options{Layout: layout, Judge: judge, MinScore: 3, Done: new(atomic.Int64)})
}

// describe gives the names by what is to be done, and then what was left out.
func describe(audit Audit, err error) string {
	if err != nil {
		return err.Error()
	}
	todo := audit.Todo()
	names := func(groups ...[]Finding) (all [][]string) {
		for _, group := range groups {
			var list []string
			for _, f := range group {
				list = append(list, f.Name)
			}
			all = append(all, list)
		}
		return all
	}
	passing := len(todo.Passable) + todo.Fine
	return fmt.Sprintf("shared %v weak %v near %v pass %d repeats %d out %v",
		names(todo.Shared...), names(todo.Weak)[0], names(todo.Similar...), passing, todo.Repeats, audit.LeftOut)
}

func TestOnlyKeepersShapeIsReadWithoutAHeader(t *testing.T) {
	for _, text := range []string{
		`,Shop,ada,secret,https://shop.example,,`,
		`"Shop","ada","secret","","https://shop.example","",""`,
		`"","Shop","ada","secret","https://shop.example"`,
		`"Shop","Username","ada","Password","secret","URL","https://shop.example"` + "\n" +
			`"Mail","Username","ada","Password","other","URL","https://mail.example"`,
	} {
		if _, err := run(text); !errors.Is(err, ErrNoHeader) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestTheTraps(t *testing.T) {
	const weakShop = "shared [] weak [Shop] near [] pass 0 repeats 0 out {0 0 0}"
	for name, want := range map[string]string{
		"archived.csv":          "shared [] weak [] near [] pass 1 repeats 0 out {0 1 0}",
		"bin-and-reference.csv": "shared [] weak [Mail] near [] pass 1 repeats 0 out {0 2 1}",
		"enpass.json":           weakShop,

		"bitwarden-passport.json": "shared [] weak [Mail] near [] pass 0 repeats 0 out {1 0 0}",
		"site-url.csv":            "shared [] weak [Thing] near [] pass 0 repeats 0 out {0 0 0}",

		"hostname.csv":          "shared [] weak [shop.example] near [] pass 0 repeats 0 out {0 0 0}",
		"keepass.xml":           weakShop,
		"keeper.csv":            "shared [] weak [] near [] pass 1 repeats 0 out {0 0 0}",
		"one-account.csv":       "shared [] weak [] near [] pass 1 repeats 3 out {0 0 0}",
		"one-base.csv":          "shared [] weak [] near [[Zentrixa Tunebox] [Mail Shop]] pass 0 repeats 0 out {0 0 0}",
		"pins.csv":              "shared [] weak [] near [] pass 4 repeats 0 out {0 0 0}",
		"proton.csv":            weakShop,
		"roboform-old.csv":      weakShop,
		"roboform.csv":          weakShop,
		"servers.csv":           "shared [[db web vpn]] weak [switch] near [] pass 0 repeats 0 out {0 0 0}",
		"sister-sites.csv":      "shared [] weak [] near [] pass 2 repeats 2 out {0 0 0}",
		"space-after-comma.csv": "shared [] weak [Shop] near [] pass 0 repeats 0 out {1 0 0}",
		"synology.csv":          weakShop,
		"twin-without-user.csv": "shared [] weak [] near [] pass 1 repeats 1 out {0 0 0}",
	} {
		text := fixture.Read(t, "testdata/vault-traps/"+name)
		if got := describe(run(text)); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
		isExport := func(line string) bool { return IsExport(textfile.Line{Number: 1, Text: line}) }
		if slices.ContainsFunc(strings.Split(text, "\n")[:2], isExport) == (name == "keeper.csv") {
			t.Errorf("%s: the check does not agree with the audit", name)
		}
	}
	synology := fixture.Must(run(fixture.Read(t, "testdata/vault-traps/synology.csv")))
	fixture.Contains(t, synology.Findings[0].URL, "https://shop.example.com")
	padded := fixture.Must(read(fixture.Read(t, "testdata/vault-traps/space-after-comma.csv")))
	if got := padded.entries[0].password; got != "123456" {
		t.Errorf("a password after a comma and a space is %q", got)
	}
}

func TestTwoRowsAreOneAccountOnlyOnEvidence(t *testing.T) {
	for rows, isOne := range map[string]bool{
		"https://a.shop.example,kim https://b.shop.example,kim":     true,
		"shop.example,kim https://login.shop.example,kim":           true,
		"ssh://db.acme.example,root ssh://db.acme.example,root":     true,
		"https://nas.acme.example,admin https://nas.acme.example,":  true,
		"https://shop.example, https://login.shop.example,kim":      true,
		"https://www.ebay.de,kim https://signin.ebay.com,kim":       true,
		"https://a.acme.example,Admin https://b.acme.example,Admin": false,
		"https://a.acme.example,root https://b.acme.example,":       false,
		"ssh://a.acme.example,kim ssh://b.acme.example,kim":         false,
		"ssh://acme.example,kim https://acme.example,kim":           false,
		"db1.acme.example,kim db2.acme.example,kim":                 false,
		"https://nas.home.lan,kim https://tv.home.lan,kim":          false,
		"http://10.0.0.1:8080,kim http://10.0.0.1:9000,kim":         false,
		"https://amazon.com,kim https://amazon.de,lea":              false,
		"https://shop.de,kim https://shop.fr,kim":                   false,
		",kim ,kim": false,

		"https://accounts.google.com,kim https://www.youtube.com,kim": true,
		"https://login.live.com,kim xbox.com,kim":                     true,
		"https://id.atlassian.com,kim https://bitbucket.org,kim":      true,
		"https://trello.com,kim https://bitbucket.org,kim":            true,
		"https://account.vistaprint.com,kim vistaprint.ca,kim":        true,
		"https://www.youtube.com,kim https://www.xbox.com,kim":        false,
	} {
		const password = ",vK8mq2ZrT4wXy7Lp\n"
		audit := fixture.Must(run("url,username,password\n" + strings.Replace(rows, " ", password, 1) + password))
		if todo := audit.Todo(); (todo.Accounts == 1) != isOne || (todo.SharedAccounts == 0) != isOne {
			t.Errorf("%s: %s", rows, describe(audit, nil))
		}
	}
}

func TestAPINIsWeakOnlyByItsPattern(t *testing.T) {
	for password, want := range map[string]string{
		"729": "", "618427": "", "1234": "a common password", "19850101": "a date", "7294958": "too short",
		"8520": "a walk on the keyboard",
	} {
		finding := fixture.Must(run("name,password\nlock," + password)).Findings[0]
		if finding.Reason != want || finding.Weak != (want != "") {
			t.Errorf("%s is weak as %q, want %q", password, finding.Reason, want)
		}
	}
}

func TestWhatIsOneAccountAndWhatComesFirst(t *testing.T) {
	const export = `name,url,username,password
		a,https://a.example,me,vK8mq2ZrT4wXy7Lp
		other user,https://a.example,you,vK8mq2ZrT4wXy7Lp
		weak,https://w.example,me,letmein
		x,https://x.co.uk,me,Gw6tBm5cXeRq77
		y,https://y.co.uk,me,Gw6tBm5cXeRq77
		y app,android://a/b+c==@com.y.android/,ME,Gw6tBm5cXeRq77
		router,http://192.168.0.1,me,Gw6tBm5cXeRq77
		printer,http://10.0.0.1,me,Gw6tBm5cXeRq77
		card,,,7294
		phone,,,7294
		bike,,,1234
		web pin,https://p.example,me,7294`
	want := "shared [[x y router printer] [a other user]] weak [bike weak web pin] near [] pass 2 repeats 1 out {0 0 0}"
	if got := describe(run(export)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestChosenColumns(t *testing.T) {
	const rows = ",Shop,ada,password,https://shop.example\n,Mail,ada,vK8mq2ZrT4wXy7Lp,,extra\n"
	const both = "shared [] weak [Shop] near [] pass 1 repeats 0 out {0 0 0}"
	for _, c := range []struct{ header, columns, want string }{
		{"", "name=2,username=3,password=4,url=5", both},
		{"Ordner,Titel,Wer,Geheim,Wo,Mehr\n", "name=2,password=4,url=5", both},
		{"Ordner,Titel,Wer,Geheim,Wo,Mehr\n", "name=Titel,password=geheim", both},
		{"Folder,Title,Login,Secret,Where,More\n", "password=4", both},
		{"", "password=9", "it has no such columns"},
	} {
		layout := textfile.Layout{Columns: fixture.Must(ParseColumns(c.columns))}
		if got := describe(runWith(c.header+rows, layout)); got != c.want {
			t.Errorf("%s under %q: got %s", c.columns, c.header, got)
		}
	}
}

const bitwarden = `{
  "encrypted": false,
  "folders": [{"name": "items"}],
  "items": [
    {
      "name": "Shop", "deletedDate": null,
      "login": {"username": "ada", "password": "letmein", "uris": [{"uri": "https://me:x@shop.example/login?t=1"}]}
    },
    {
      "name": "Mail", "login": {"username": null, "password": "vK8mq2ZrT4wXy7Lp", "uris": null}
    },
    {"name": "A note", "notes": "SECRET", "login": null},
    {"name": "Old", "deletedDate": "2026-01-01T00:00:00Z", "login": {"password": "qwerty"}}
  ]
}`

func TestBitwardensJSON(t *testing.T) {
	for text, want := range map[string]string{
		bitwarden:                                     "weak [Shop] near [] pass 1 repeats 0 out {1 1 0}",
		strings.ReplaceAll(bitwarden, "\n", ""):       "weak [Shop] near [] pass 1 repeats 0 out {1 1 0}",
		bitwarden[:len(bitwarden)-5]:                  "line 13: the JSON is damaged or cut short",
		`{"encrypted": true, "data": "2.x"}`:          "it is encrypted",
		`{"logins": []}`:                              "not the JSON of",
		`[{"name": "a", "password": "b"}]`:            "not the JSON of",
		`{"items": [{"name": "a", "secret": "b"}]}`:   "not the JSON of",
		`{"items": [{"notes": "", "password": "b"}]}`: "not the JSON of",
		`{"items": []}`:                               "no password was found",
		bitwarden + bitwarden:                         "more follows",
		strings.Replace(bitwarden, "deletedDate\": \"", "archivedDate\": \"", 1): "out {1 1 0}",
		`{"items": [` + strings.Repeat("[", 1<<20):                               "damaged",
	} {
		fixture.Contains(t, describe(run(text)), want)
	}
	findings := fixture.Must(run(bitwarden)).Findings
	got := fmt.Sprint(findings[0].Line, " ", findings[0].URL, " ", findings[1].Line)
	fixture.Contains(t, got, "5 https://shop.example 9")
}

const enpass = `{"items": [
  {"title": "Shop", "category": "login", "fields": [
    {"type": "password", "value": "qwerty", "deleted": 1}, {"type": "url", "value": "https://shop.example"},
    {"type": "password", "value": "vK8mq2ZrT4wXy7Lp", "history": [{"value": "qwerty"}]},
    {"type": "password", "value": "letmein"}]},
  {"title": "Old", "category": "login", "trashed": 1, "fields": [{"type": "password", "value": "qwerty"}]},
  {"title": "A note", "category": "note", "note": "SECRET"}
]}`

const keepassXML = `<?xml version="1.0" encoding="utf-16"?>
<KeePassFile><Meta><RecycleBinUUID>Ymlu</RecycleBinUUID></Meta><Root><Group><UUID>cm9vdA==</UUID>
<Group><UUID>Ymlu</UUID><Name>Sopor</Name><Group><Entry>
  <String><Key>Password</Key><Value>qwerty</Value></String></Entry></Group></Group>
<Entry>
  <String><Key>Password</Key><Value ProtectInMemory="True">vK8mq&amp;2ZrT4wXy7Lp</Value></String>
  <String><Key>Title</Key><Value>Mail</Value></String><String><Key>URL</Key><Value/></String>
  <History><Entry><String><Key>Password</Key><Value>qwerty</Value></String></Entry></History>
</Entry>
</Group></Root></KeePassFile>`

func TestEnpassAndKeePass(t *testing.T) {
	for text, want := range map[string]string{
		enpass:                          "weak [Shop] near [] pass 1 repeats 0 out {1 1 0}",
		keepassXML:                      "weak [] near [] pass 1 repeats 0 out {0 1 0}",
		keepassXML[:len(keepassXML)-20]: "line 10: the XML is damaged or cut short",
		strings.Replace(keepassXML, "ProtectInMemory", "Protected", 1):           "it is encrypted",
		"<html><body>Sign in</body></html>":                                      "nor the XML of KeePass",
		"<KeePassFile>" + strings.Repeat("<Group>", 201):                         "deeper than the limit of 200",
		"<KeePassFile><Group><Entry>" + strings.Repeat("<a>b</a>\n", MaxEntry/8): "limit of 4 MiB",
		"<KeePassFile><Meta>" + strings.Repeat("abcdefgh\n", MaxEntry/8):         "limit of 4 MiB",
	} {
		fixture.Contains(t, describe(run(text)), want)
	}
}

func TestOnlyKeePassEscapesWithBackslashes(t *testing.T) {
	keepass := fixture.Read(t, "testdata/vault-traps/keepass-escapes.csv")
	for text, want := range map[string]string{
		keepass + `"Last","ada","end\\","",""`:                   `[pass\word k7"Qz9vXw2Lp end\]`,
		`"Title","Username","Password"` + "\n" + `"a","b","c\\"`: `[c\\]`,
	} {
		passwords := slicex.Map(fixture.Must(read(text)).entries, func(e entry) string { return e.password })
		if got := fmt.Sprint(passwords); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTheLimitIsOnAnEntryWithoutItsAttachments(t *testing.T) {
	const (
		login = `{"type":1,"login":{"password":"a"}}`
		key   = `<String><Key>Password</Key><Value>a</Value></String>`
	)
	large := strings.Repeat("QUJD", MaxEntry/4+1)
	items := strings.Repeat(`{"type":2,"notes":"`+large[:MaxEntry/2]+`"},`, 3)
	for _, c := range [][2]string{
		{`{"items":[` + items + login + "]}", "[1]"},
		{`{"items":[{"type":2,"attachments":[{"data" : "\/` + large + `\\"}]},` + "\n" + login + "]}", "[2]"},
		{`{"items":[{"type":2,"notes":"` + large + `"},` + login + "]}", "an entry is longer than the limit"},
		{`{"items":[{"type":2,"data":"` + large, "cut short"},
		{"<KeePassFile><Binaries><Binary>" + large + "\r\n</Binary></Binaries><Group><Entry><Binary><Value>" +
			large + "</Value></Binary>" + key + "</Entry></Group></KeePassFile>", "[2]"},
		{"<KeePassFile><Group><Entry><String><Value>" + large, "an entry is longer than the limit"},
		{"{\n\"items\":[\"\xe9", "line 2: it is not UTF-8"},
	} {
		x, err := read(c[0])
		fixture.Contains(t, fmt.Sprint(slicex.Map(x.entries, func(e entry) int { return e.line }), err), c[1])
	}
}

func TestEveryManagersExportGivesTheSameFindings(t *testing.T) {
	paths, err := filepath.Glob("../../../testdata/vaults/*.csv")
	if err != nil || len(paths) != 7 {
		t.Fatal(paths, err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		audit, err := run(string(text))
		var got []string
		for _, f := range audit.Findings {
			site := strings.TrimPrefix(strings.ToLower(f.Name), "login.") // Firefox has only addresses
			got = append(got, fmt.Sprintf("%.3s %v %d %d", site, f.Weak, f.ReuseGroup, f.SimilarGroup))
		}
		want := []string{"ban true 0 0", "zen true 0 0", "mai false 1 0", "sho false 1 0", "caf false 0 0"}
		if err != nil || !slices.Equal(got, want) || audit.NoPassword != 1 {
			t.Errorf("%s: %q and %d with no password, %v", path, got, audit.NoPassword, err)
		}
		password := fixture.Must(read(string(text))).entries[4].password
		if password != `fJ4,u"P8;sD1 eG6aX5w` {
			t.Errorf("%s: a password was read as %q", path, password)
		}
	}
}

func TestGroups(t *testing.T) {
	var entries []entry
	for i, password := range []string{
		"Tiger1", "other", "tiger22!", "other", "Tiger1", " other", "123456", "654321", "123456!",
		"Site9-tiger", "1999tiger",
	} {
		entries = append(entries, entry{password: password, site: siteOf(fmt.Sprint("site", i, ".example"))})
	}
	reuse, similar := groups(entries, firstRows(entries))
	if !slices.Equal(reuse, []int{1, 2, 0, 2, 1, 0, 0, 0, 0, 0, 0}) {
		t.Errorf("reused: %v", reuse)
	}
	if !slices.Equal(similar, []int{1, 2, 1, 2, 1, 2, 3, 0, 3, 1, 1}) {
		t.Errorf("nearly reused: %v", similar)
	}
}

func TestNothingHoldsAPasswordOrANote(t *testing.T) {
	const header = "name,url,username,password,note\n"
	for text, wantErr := range map[string]string{
		header + "wifi is SECRET,,SECRET,SECRET,\n":                          "",
		header + ",https://me:SECRET@a.example/SECRET,me,x,SECRET\n":         "",
		header + "a,,me,x,\"" + strings.Repeat("SECRET\n", 100_000) + "\"\n": "",
		header + "a,b,c,d,SECRET,e\n":                                        "line 2 has more cells",
		header + "a,,me,\"SECRET,\n":                                         "line 2: a quote",
		header + "a,,me,x," + strings.Repeat("SECRET", 1<<20):                "limit of 4 MiB",
		"SECRET\nSECRET\n":                                                   "no header",
	} {
		audit, err := run(text)
		all := fmt.Sprint(audit, err)
		if strings.Contains(all, "SECRET") || (err == nil) != (wantErr == "") || !strings.Contains(all, wantErr) {
			t.Errorf("%.70q: %s", text, all)
		}
	}
}

func FuzzEntriesHavePasswords(f *testing.F) {
	f.Add("Title;URL;Password\na;://%;\"b\n\"\n;;\n")
	f.Add(bitwarden)
	f.Add(enpass)
	f.Add(keepassXML)
	f.Fuzz(func(t *testing.T, text string) {
		x, _ := read(text)
		groups(x.entries, firstRows(x.entries))
		passwords := newSecrets(x.passwords)
		for _, e := range x.entries {
			e.shown(passwords)
		}
		if slices.ContainsFunc(x.entries, func(e entry) bool { return e.password == "" || e.line < 1 }) {
			t.Fatalf("%+v", x.entries)
		}
	})
}
