package web

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

// The roles that a page is for. A blocked player and the admin are strangers here.
var (
	everyone      = []string{"stranger", "blocked", "admin", "guest", "player"}
	guestOrPlayer = []string{"guest", "player"}
	playerOnly    = []string{"player"}
)

// pupilRoutes holds what each route shows to those whom it is for. All others
// are sent to their menu.
var pupilRoutes = map[string]struct {
	roles []string
	shows string
}{
	"GET /{$}":             {everyone, "menu"},
	"GET /":                {everyone, "No such page"},
	"GET /signin":          {everyone, "Password"},
	"POST /signin":         {everyone, "Type your name"},
	"GET /signup":          {everyone, "Repeat it"},
	"POST /signup":         {everyone, "A name has"},
	"POST /guest":          {everyone, "Guess the word"},
	"POST /logout":         {everyone, "Play as guest"},
	"POST /play/number":    {guestOrPlayer, "I am thinking"},
	"GET /play/word":       {guestOrPlayer, "Choose a mode"},
	"POST /play/word":      {guestOrPlayer, "on this board"},
	"POST /play/leak":      {guestOrPlayer, "has been robbed"},
	"GET /play/puzzles":    {guestOrPlayer, "Choose a puzzle"},
	"GET /game/{id}":       {guestOrPlayer, "is gone"},
	"POST /game/{id}":      {guestOrPlayer, "is gone"},
	"GET /difficulty":      {guestOrPlayer, "Choose a level"},
	"POST /difficulty":     {guestOrPlayer, "no such level"},
	"GET /check":           {guestOrPlayer, "Password to check"},
	"POST /check":          {guestOrPlayer, "very weak"},
	"GET /make":            {guestOrPlayer, "Six words"},
	"POST /make":           {guestOrPlayer, "Six words"},
	"GET /note":            {everyone, "menu"},
	"GET /password":        {playerOnly, "Current password"},
	"POST /password":       {playerOnly, "Type your current password"},
	"POST /play/daily":     {playerOnly, "on this board"},
	"GET /play/challenge":  {playerOnly, "No challenge is open"},
	"POST /play/challenge": {playerOnly, "That cannot be done"},
	"GET /scores":          {playerOnly, "No scores yet"},
	"GET /statistics":      {playerOnly, "Games played"},
	"GET /leaderboard":     {playerOnly, "Stop refreshing"},
}

func requestFor(c *client, pattern string) *http.Request {
	method, path, _ := strings.Cut(pattern, " ")
	if path == "/" {
		path = "/nowhere"
	}
	return c.request(method, strings.NewReplacer("{$}", "", "{id}", "unknown").Replace(path), nil)
}

func TestEveryRouteAgainstEveryRole(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	admin, blocked := l.Admin(), l.Player("bob")
	fixture.Must(admin.Admin().Block("bob"))
	alice := l.Player("alice")
	for _, route := range routes() {
		want, listed := pupilRoutes[route.pattern]
		if !listed {
			t.Errorf("%s is missing from the table", route.pattern)
		}
		if admin.Check() != nil { // by a Logout that should not have worked
			t.Fatal("the admin was signed out")
		}
		if alice.Check() != nil { // by Logout
			alice = l.Player("alice")
		}
		for role, c := range map[string]*client{
			"stranger": l.stranger(),
			"guest":    l.guest(),
			"player":   l.holding(string(alice.Token())),
			"blocked":  l.holding(string(blocked.Token())),
			"admin":    l.holding(string(admin.Token())),
		} {
			page := c.do(requestFor(c, route.pattern))
			shows := strings.Contains(strings.ToLower(page.text), strings.ToLower(want.shows))
			atMenu := page.url.Path == "/"
			if allowed := slices.Contains(want.roles, role); shows != allowed || !allowed && !atMenu {
				t.Errorf("%s as %s leads to %s:\n%s", route.pattern, role, page.url.Path, page.text)
			}
		}
	}
}

func TestLogoutMakesTheCookieWorthless(t *testing.T) {
	l := newLesson(t, "")
	for _, c := range []*client{l.player("alice"), l.guest()} {
		copied := l.holding(c.cookie())
		copied.get("/check").want(ok, "Password to check")
		c.post("/logout").want(ok, "Play as guest")
		copied.get("/check").want(ok, "Play as guest")
	}
}
