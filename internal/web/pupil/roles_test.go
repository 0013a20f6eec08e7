package pupil

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/webtest"
	"github.com/breaker/breaker/pkg/accounts"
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
	"GET /play/leak":       {guestOrPlayer, "How well did the site"},
	"POST /play/puzzles":   {guestOrPlayer, "on this board"},
	"GET /play/puzzles":    {guestOrPlayer, "Choose a puzzle"},
	"GET /game/{id}":       {guestOrPlayer, "is gone"},
	"GET /difficulty":      {guestOrPlayer, "Choose a level"},
	"POST /difficulty":     {guestOrPlayer, "no such level"},
	"GET /check":           {guestOrPlayer, "Password to check"},
	"POST /check":          {guestOrPlayer, "very weak"},
	"GET /make":            {guestOrPlayer, "Make two passwords"},
	"POST /make":           {guestOrPlayer, "Six words"},
	"GET /note":            {everyone, "menu"},
	"POST /adopt":          {playerOnly, "No such page"},
	"GET /password":        {playerOnly, "Current password"},
	"POST /password":       {playerOnly, "Type your current password"},
	"POST /play/daily":     {playerOnly, "on this board"},
	"GET /play/challenge":  {playerOnly, "No challenge is open"},
	"POST /play/challenge": {playerOnly, "That challenge is gone"},
	"GET /scores":          {playerOnly, "No scores yet"},
	"GET /statistics":      {playerOnly, "Win rate"},
	"GET /leaderboard":     {playerOnly, "Stop refreshing"},
}

func TestEveryRouteAgainstEveryRole(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	l.Admin()
	admin := fixture.Must(l.Store.SignInFrom(webtest.Loopback, accounts.AdminName, fixture.AdminPassword))
	blocked := l.player("bob").Cookie()
	fixture.Must(admin.Admin().Block("bob"))
	for i, route := range l.site.routes() {
		pattern := route.Method + " " + route.Path
		if strings.Contains(pattern, "/game/") {
			pattern = "GET /game/{id}" // a game's forms are for the same roles as its page
		}
		want, listed := pupilRoutes[pattern]
		if !listed {
			t.Errorf("%s is missing from the table", route.Path)
		}
		if admin.Check() != nil { // by a Logout that should not have worked
			t.Fatal("the admin was signed out")
		}
		for role, c := range map[string]*client{
			"stranger": l.stranger(),
			"guest":    l.guest(),
			"player":   l.player(fmt.Sprint("pupil", i)),
			"blocked":  l.holding(blocked),
			"admin":    l.holding(string(admin.Token())),
		} {
			page := c.Try(route.Method, route.Path)
			shows := strings.Contains(strings.ToLower(page.Text()), strings.ToLower(want.shows))
			if page.Method != http.MethodGet {
				t.Errorf("%s as %s is answered with a page, not a redirect", pattern, role)
			}
			atMenu := page.URL.Path == "/"
			if allowed := slices.Contains(want.roles, role); shows != allowed || !allowed && !atMenu {
				t.Errorf("%s as %s leads to %s:\n%s", route.Path, role, page.URL.Path, page.Text())
			}
		}
	}
}

func TestLogoutMakesTheCookieWorthless(t *testing.T) {
	l := newLesson(t, "")
	for _, c := range []*client{l.player("alice"), l.guest()} {
		copied := l.holding(c.Cookie())
		copied.Get("/check").Want(ok, "Password to check")
		c.Post("/logout").Want(ok, "Play as guest")
		copied.Get("/check").Want(ok, "Play as guest")
	}
}
