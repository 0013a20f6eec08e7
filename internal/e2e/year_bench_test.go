//go:build linux

package e2e

import (
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/testutil/webtest"
)

// A lessonInYear is a class of 30 that has begun a challenge, in a store of 1,000 pupils.
type lessonInYear struct {
	pupils []*webtest.Client
	pages  map[string]webtest.Page // those that refresh themselves
}

// earlierResults adds ?1 results of each kind: leaks, daily puzzles, and rounds of closed challenges.
const earlierResults = `
	WITH RECURSIVE n(i) AS (SELECT 31 UNION SELECT i + 1 FROM n WHERE i < 1000)
	INSERT INTO accounts (name, name_key, full_name, password_hash, created_at)
		SELECT 'p' || i, 'p' || i, 'María Ejemplo' || char(97 + i % 26, 97 + i / 26 % 26), '', 0 FROM n;
	CREATE TEMP TABLE games AS WITH RECURSIVE n(i) AS (SELECT 0 UNION SELECT i + 1 FROM n WHERE i + 1 < ?1)
		SELECT i % 1000 + 2 AS pupil, i / 1000 + 1 AS turn FROM n;
	INSERT INTO challenges SELECT DISTINCT turn / 3 + 1, 'Week ' || (turn / 3), 'week ' || (turn / 3), 1, 0 FROM games;
	INSERT INTO challenge_rounds SELECT DISTINCT turn, turn / 3 + 1, '{}' FROM games;
	INSERT INTO results (account_id, game, level, outcome, guesses, score, spent, assisted, played_at, duration_ms)
		SELECT pupil, 'leak', 'plain', 'quit', 3, turn % 8, pupil, 0, 0, 1 FROM games;
	INSERT INTO results (account_id, game, level, outcome, guesses, daily_date, round_id,
			assisted, played_at, duration_ms)
		SELECT pupil, 'breaker', 'hard', 'won', 3, date('now', -turn - 1 || ' days'), NULL, 0, 0, 1 FROM games
		UNION ALL SELECT pupil, 'breaker', 'Week', 'won', 3, NULL, turn, 0, 0, 1 FROM games;
	INSERT INTO tries (account_id, daily_date, round_id, level, puzzle, progress, began_ms)
		SELECT account_id, daily_date, round_id, level,
			json_object('words', hex(zeroblob(150))), '{"outcome": "won"}', 0
		FROM results WHERE game = 'breaker'`

func newLessonInYear(b *testing.B, results int) lessonInYear {
	u, imported := importClass(b, 30)
	_, err := openDatabase(b, u.store).Exec(earlierResults, results/3)
	check(b, err)
	u.admin("challenge", "create", "Earlier", "--rounds", "3")
	u.admin("challenge", "create", "Friday", "--rounds", "3")
	s, link := u.teach()
	l := lessonInYear{pages: map[string]webtest.Page{}}
	for _, pupil := range imported {
		c := s.client()
		c.Post("/signin", "name", pupil.Login, "password", *pupil.Password).Want(ok)
		c.Post("/play/daily")
		l.pages["closed round"] = c.Get("/play/challenge").Press("Earlier")
		l.pages["round"] = c.Get("/play/challenge").Press("Friday")
		l.pages["leaderboard"] = c.Get("/leaderboard").Want(ok, "Challenge Friday")
		l.pages["daily leaderboard"] = c.Get("/leaderboard?of=daily")
		l.pages["daily leak leaderboard"] = c.Get("/leaderboard?of=leak-daily")
		l.pages["menu"] = c.Get("/")
		l.pupils = append(l.pupils, c)
	}
	u.admin("challenge", "close", "Earlier")
	desk := s.atDesk(link)
	l.pages["desk"] = desk.Get("/").Want(ok, "30 of 1000 signed in")
	l.pages["projector"] = desk.Get("/desk/projector").Want(ok, "Challenge Friday")
	return l
}

// BenchmarkYear times each page that refreshes itself at 200,000 results, beside the same at 2,000.
func BenchmarkYear(b *testing.B) {
	september, june := newLessonInYear(b, 2000), newLessonInYear(b, 200_000)
	for _, name := range slices.Sorted(maps.Keys(june.pages)) {
		b.Run(name, func(b *testing.B) {
			var few, many timings
			for b.Loop() {
				few.time(func() { september.pages[name].Refresh().Want(ok) })
				many.time(func() { june.pages[name].Refresh().Want(ok) })
			}
			b.ReportMetric(many.percentile(50), "p50-ms")
			b.ReportMetric(many.percentile(50)/few.percentile(50), "ratio")
		})
	}
}

// BenchmarkWatchers times guesses at 200,000 results: first alone, and then while 30 pupils, the
// desk and the projector refresh their pages, as their scripts do, every three seconds.
func BenchmarkWatchers(b *testing.B) {
	const pace = 3 * time.Second
	l := newLessonInYear(b, 200_000)
	watched := []webtest.Page{l.pages["desk"], l.pages["projector"]}
	for _, c := range l.pupils {
		watched = append(watched, c.Get("/leaderboard"))
	}
	play := func(times *timings) {
		const guesses = 100
		game := start(l.pupils[0], "/play/word", "easy")
		for turn := range guesses {
			word := fmt.Sprintf("zzz%c%c", 'a'+turn/26, 'a'+turn%26)
			times.time(func() { guess(game, turn, word).Want(ok) })
			time.Sleep(pace / guesses)
		}
	}
	var usual, troubled timings
	for b.Loop() {
		play(&usual)
		var watchers sync.WaitGroup
		for i, page := range watched {
			watchers.Go(func() {
				time.Sleep(pace * time.Duration(i) / time.Duration(len(watched)))
				page.Refresh().Want(ok)
			})
		}
		play(&troubled)
		watchers.Wait()
	}
	b.ReportMetric(usual.percentile(50), "usual-p50-ms")
	b.ReportMetric(troubled.percentile(50)/usual.percentile(50), "p50-ratio")
	b.ReportMetric(troubled.percentile(99)/usual.percentile(99), "p99-ratio")
}
