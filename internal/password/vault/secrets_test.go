package vault

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

// shownOn gives the name, the user and the URL of the entry on a line.
func shownOn(line int, audit Audit) string {
	f := audit.Findings[slices.IndexFunc(audit.Findings, func(f Finding) bool { return f.Line == line })]
	return strings.Join([]string{f.Name, f.Username, f.URL}, "|")
}

func TestAPasswordInANameIsHidden(t *testing.T) {
	audit := fixture.Must(run(fixture.Read(t, "testdata/vault-traps/password-in-name.csv")))
	fixture.Contains(t, shownOn(2, audit), "Router (pw (hidden)|jo|https://a.example")
	fixture.Contains(t, shownOn(4, audit), "Wifi (hidden)|jo|https://c.example")
}

func TestWhatIsHidden(t *testing.T) {
	const header = "name,url,username,password,archived\n"
	for _, c := range []struct{ row, otherPassword, want string }{
		{"Old STRASSE9 box,,jo,x1", "Straße9", "Old (hidden) box|jo|"},
		{"Cafe\u0301ine ｔｉｇｅｒ ti\u200bger x,,jo,caféine", "tiger", "(hidden) x|jo|"},
		{"KIRMIZI box,,jo,x1", "kırmızı", "(hidden) box|jo|"},
		{"Creme box,,jo,x1", "crème", "(hidden) box|jo|"},
		{"Is red  fox den now,,jo,x1", " red fox den", "Is (hidden) now|jo|"},
		{"Card7294 visa,,jo,x1", "7294", "(hidden) visa|jo|"},
		{"Mail,,jo.smith@mail.example,Jo.Smith", "x1", "Mail|(hidden)|"},

		{"Welcome  home,https://a.com,jo@a.com,x1", "com", "Welcome  home|jo@a.com|https://a.com"},
		{"Lock pin:729.,,a!,a!", "729", "Lock (hidden)|(hidden)|"},
		{"Wifi key=k#9,,bob-k#9,k#9", "x1", "(hidden)|(hidden)|"},
		{"DB postgres://app:p%40ssW9@db.example,,app,p@ssW9", "x1", "DB (hidden)|app|"},
		{"Shop,,jo,x1", " ", "Shop|jo|"},

		{"Shop,https://shop.example,jo,shop.example", "x1", "(hidden)|jo|(hidden)"},
		{"Shop,https://tiger.example,jo,x1", "tiger", "Shop|jo|(hidden)"},
		{"Shop,tiger://shop.example,jo,x1", "tiger", "Shop|jo|(hidden)"},
		{",Tr0ub4dor#3x,jo,x1", "Tr0ub4dor#3x", "(hidden)|jo|(hidden)"},
		{",https://shop.example/tiger,jo,x1", "tiger", "shop.example|jo|https://shop.example"},
		{strings.Repeat("a", maxField-9) + " Tr0ub4dor3x,,jo,x1", "Tr0ub4dor3x", "(hidden)|jo|"},
	} {
		for _, isArchived := range []bool{false, true} {
			text := header + fmt.Sprintf("%s,\n,,,%s,%v", c.row, c.otherPassword, isArchived)
			if got := shownOn(2, fixture.Must(run(text))); got != c.want {
				t.Errorf("%s, archived %v: got %s, want %s", c.row, isArchived, got, c.want)
			}
		}
	}
}

func TestAnOldPasswordIsHidden(t *testing.T) {
	const enpass = `{"items": [{"title": "Bank Old77x", "category": "login", "fields": [%s]}]}`
	for _, export := range []string{
		`{"items": [{"name": "Bank Old77x", "login": {"password": "x1"},
			"passwordHistory": [{"password": "Old77x"}]}]}`,
		fmt.Sprintf(enpass, `{"type": "password", "value": "x1", "history": [{"value": "Old77x"}]}`),
		fmt.Sprintf(enpass, `{"type": "password", "value": "x1"},
			{"type": "password", "value": "Old77x", "deleted": 1}`),
		`<KeePassFile><Group><Entry><String><Key>Title</Key><Value>Bank Old77x</Value></String>
			<String><Key>Password</Key><Value>x1</Value></String>
			<History><Entry><String><Key>Password</Key><Value>Old77x</Value></String></Entry></History>
			</Entry></Group></KeePassFile>`,
	} {
		if got := shownOn(1, fixture.Must(run(export))); got != "Bank (hidden)||" {
			t.Errorf("got %s of %s", got, export)
		}
	}
}

func TestDiscardedPasswordsCountTowardTheLimit(t *testing.T) {
	_, err := read("password,archived\n" + strings.Repeat("a,true\n", MaxEntries+1))
	fixture.Contains(t, fmt.Sprint(err), "more than the limit")
}
