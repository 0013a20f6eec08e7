//go:build linux

package e2e

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/testutil/webtest"
)

// BenchmarkServe has a class sign in at one moment and then play without pause:
// three Hard games each, of five guesses. Every guess, timed with the page that it
// leads to, is followed by a timed request for the style sheet.
func BenchmarkServe(b *testing.B) {
	for _, players := range []int{30, 200, 1000} {
		b.Run(fmt.Sprint(players, " players"), func(b *testing.B) {
			u, pupils := importClass(b, players)
			s := u.serve()
			var guesses, sheets timings
			for b.Loop() {
				var signedIn, done sync.WaitGroup
				signedIn.Add(players)
				for _, pupil := range pupils {
					c := s.client()
					done.Go(func() {
						c.Post("/signin", "name", pupil.Login, "password", *pupil.Password).Want(ok)
						signedIn.Done()
						signedIn.Wait()
						playThreeGames(c, &guesses, &sheets)
					})
				}
				done.Wait()
			}
			b.ReportMetric(float64(len(u.results()))/float64(b.N), "results")
			b.ReportMetric(memoryMiB(b, s.command.Process.Pid, "VmHWM"), "peak-MiB")
			b.ReportMetric(guesses.percentile(99), "guess-p99-ms")
			b.ReportMetric(guesses.percentile(50), "guess-p50-ms")
			b.ReportMetric(sheets.percentile(99), "sheet-p99-ms")
			b.ReportMetric(sheets.percentile(50), "sheet-p50-ms")
		})
	}
}

func importClass(b *testing.B, size int) (*user, []importedPupil) {
	u := newUser(b).released()
	u.must(adminPassword, "admin", "init", "--password-stdin")
	list := u.write("class.txt", strings.Repeat("A Pupil\n", size))
	return u, decode[[]importedPupil](b, u.admin("import", list, "--json"))
}

// A nuisance is what one pupil does to the server, and the step of the others that it could spoil.
type nuisance struct {
	name  string
	cause func(s *site, own importedPupil)
	step  func(c *webtest.Client, own importedPupil)
}

func nuisances() []nuisance {
	wholeLeaks := func(s *site, _ importedPupil) {
		repeat(30, 0, func() {
			c := s.client()
			c.Post("/guest")
			guess(c.Post("/play/leak"), 0, "short capital symbol").Want(ok, "40,240 guesses left")
		})
	}
	return []nuisance{{
		name: "600 posts a second",
		cause: func(s *site, _ importedPupil) {
			c := s.client()
			c.Post("/guest")
			game := c.Post("/play/word", "choice", "easy")
			repeat(3000, time.Second/600, func() { guess(game, 0, "hint") })
		},
		step: func(c *webtest.Client, _ importedPupil) {
			start(c, "/play/word", "hard").Want(ok)
		},
	}, {
		name: "2,000 new guests",
		cause: func(s *site, _ importedPupil) {
			c := s.client()
			c.HTTP.Jar = nil
			repeat(2000, time.Second/600, func() { c.Post("/guest") })
		},
		step: func(c *webtest.Client, _ importedPupil) { c.Fresh().Post("/guest").Want(ok, "Guest menu") },
	}, {
		name:  "30 whole leaks",
		cause: wholeLeaks,
		step: func(c *webtest.Client, _ importedPupil) {
			start(c, "/play/word", "hard").Want(ok)
		},
	}, {
		name:  "30 whole leaks and a cheap attack",
		cause: wholeLeaks,
		step: func(c *webtest.Client, _ importedPupil) {
			guess(start(c, "/play/leak", ""), 0, "profiles capital year").Want(ok, "992,000 guesses left")
		},
	}, {
		name: "500 sign-ins",
		cause: func(s *site, own importedPupil) {
			repeat(500, 0, func() { s.client().Post("/signin", "name", own.Login, "password", *own.Password) })
		},
		step: func(c *webtest.Client, own importedPupil) {
			c.Post("/signin", "name", own.Login, "password", *own.Password).Want(ok)
		},
	}}
}

// start begins a game, and gives up any that is running.
func start(c *webtest.Client, path, choice string) webtest.Page {
	page := c.Post(path, "choice", choice)
	if page.URL.Path == "/note" {
		return page.Press("Give it up")
	}
	return page
}

// repeat starts work at an even pace, whether or not the earlier ones have ended.
func repeat(times int, pause time.Duration, work func()) {
	var all sync.WaitGroup
	began := time.Now()
	for i := range times {
		time.Sleep(time.Until(began.Add(time.Duration(i) * pause)))
		all.Go(work)
	}
	all.Wait()
}

// BenchmarkNuisance times 29 pupils, who each take a step every two seconds: first
// in peace, and then while the thirtieth makes a nuisance of themselves.
func BenchmarkNuisance(b *testing.B) {
	const others = 29
	for _, n := range nuisances() {
		b.Run(n.name, func(b *testing.B) {
			u, pupils := importClass(b, others+1)
			s := u.serve()
			var clients []*webtest.Client
			for _, pupil := range pupils[:others] {
				c := s.client()
				c.Post("/signin", "name", pupil.Login, "password", *pupil.Password).Want(ok)
				clients = append(clients, c)
			}
			var turn atomic.Int64
			lesson := func(times *timings) {
				repeat(2*others, 2*time.Second/others, func() {
					i := turn.Add(1) % others
					times.time(func() { n.step(clients[i], pupils[i]) })
				})
			}
			var usual, troubled timings
			for b.Loop() {
				lesson(&usual)
				var trouble sync.WaitGroup
				trouble.Go(func() { n.cause(s, pupils[others]) })
				lesson(&troubled)
				trouble.Wait()
			}
			b.ReportMetric(usual.percentile(99), "usual-p99-ms")
			b.ReportMetric(troubled.percentile(99), "troubled-p99-ms")
			b.ReportMetric(troubled.percentile(99)/usual.percentile(99), "ratio")
		})
	}
}

func playThreeGames(c *webtest.Client, guesses, sheets *timings) {
	for range 3 {
		game := start(c, "/play/word", "hard").Want(ok)
		for turn, word := range []string{"zesty", "cabin", "vouch", "glyph", "water"} {
			guesses.time(func() { guess(game, turn, word).Want(ok) })
			sheets.time(func() { c.Get("/static/style.css").Want(http.StatusOK) })
		}
	}
}

type timings struct {
	mu  sync.Mutex
	all []time.Duration
}

func (t *timings) time(work func()) {
	began := time.Now()
	work()
	took := time.Since(began)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.all = append(t.all, took)
}

func (t *timings) percentile(p int) (milliseconds float64) {
	slices.Sort(t.all)
	return t.all[len(t.all)*p/100].Seconds() * 1000
}

// BenchmarkDesk times the desk's pages for 1,000 pupils beside those for 30. Everyone has played three rounds.
func BenchmarkDesk(b *testing.B) {
	deskOf := func(pupils int) *webtest.Client {
		u := newClass(b)
		u.admin("challenge", "create", "Friday", "--rounds", "3", "--words", "eff")
		execute(b, u.store, fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < %d)
			INSERT INTO accounts (name, name_key, full_name, password_hash, created_at)
				SELECT 'p' || i, 'p' || i, 'María Ejemplo' || char(97 + i %% 26, 97 + i / 26 %% 26), '', 0 FROM n;
			INSERT INTO results (account_id, game, level, outcome, guesses, assisted, round_id, played_at, duration_ms)
				SELECT a.id, 'breaker', 'Friday', 'won', 3, 0, r.id, 0, a.id
				FROM accounts a, challenge_rounds r WHERE name != 'admin';
			INSERT INTO tries (account_id, round_id, level, puzzle, progress, began_ms)
				SELECT account_id, round_id, level, '{}', '{"outcome": "won"}', 0 FROM results`, pupils))
		s, link := u.teach()
		return s.atDesk(link)
	}
	small, large := deskOf(30), deskOf(1000)
	pages := []string{"", "desk/roll", "desk/marks", "desk/marks.csv", "desk/challenges", "desk/projector"}
	for _, page := range pages {
		b.Run(cmp.Or(strings.TrimPrefix(page, "desk/"), "class"), func(b *testing.B) {
			var few, many timings
			for b.Loop() {
				few.time(func() { small.Get("/" + page) })
				many.time(func() { large.Get("/" + page) })
			}
			b.ReportMetric(many.percentile(50)/few.percentile(50), "ratio")
		})
	}
}
