package schoolday

import (
	"database/sql"
	"fmt"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"testing"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/web/desk"
	"github.com/breaker/breaker/internal/web/pupil"
	"github.com/breaker/breaker/pkg/accounts"
)

var classNames = []string{"9b", "9c"}

// A laptop serves one class at a time at two fixed addresses, as teach does.
type laptop struct {
	*fixture.School
	t                 testing.TB
	folder, downloads string
	readers           map[string]*sql.DB // by class

	class string // that is being served
	next  string // the class that the desk has chosen, or ""
	store *accounts.Store
	site  *pupil.Site
	desk  *desk.Desk
}

func (l *laptop) path(class string) string { return filepath.Join(l.folder, class+".db") }

func (l *laptop) open(path string) (*accounts.Store, error) {
	return accounts.Open(path, accounts.Options{Now: l.Now})
}

// start serves a class, with no memory of what was served before.
func (l *laptop) start(class string) {
	if l.store != nil {
		fixture.Check(l.t, l.store.Close())
	}
	describe := func(path string) string { return "Class " + classroom.ClassOf(path) }
	fail := func(err error) { l.t.Error(err) }
	l.class = class
	l.next = ""
	l.store = fixture.Must(l.open(l.path(class)))
	l.site = pupil.New(pupil.Options{Engine: l.Engine, Store: l.store, Class: describe(l.path(class)), OnFailure: fail})
	l.desk = fixture.Must(desk.New(desk.Options{
		Engine:     l.Engine,
		Store:      l.store,
		Folder:     classroom.Folder(l.folder),
		Downloads:  l.downloads,
		OpenStore:  l.open,
		Describe:   describe,
		TeachNext:  func(path string) { l.next = classroom.ClassOf(path) },
		Addresses:  func() []netip.AddrPort { return []netip.AddrPort{netip.MustParseAddrPort("192.0.2.1:80")} },
		Blocks:     l.site.Blocks,
		WasReached: l.site.WasReached,
		StopLesson: func() error { return nil },
		Quit:       func() {},
		OnFailure:  fail,
	}))
}

func (l *laptop) serveSite(w http.ResponseWriter, r *http.Request) { l.site.ServeHTTP(w, r) }
func (l *laptop) serveDesk(w http.ResponseWriter, r *http.Request) { l.desk.ServeHTTP(w, r) }

func (l *laptop) close() {
	_ = l.store.Close()
	for _, reader := range l.readers {
		_ = reader.Close()
	}
	_ = os.RemoveAll(l.folder)
}

// A fact is one thing that a store holds about a pupil or a challenge.
type fact struct {
	class   string
	subject subject
	kind    string // account, wrong (a wrong password), begun (a game), moved (in a game) or challenge
	details string
}

// A subject is a pupil or a challenge, by its number in a store.
type subject struct {
	table string
	id    int64
}

// facts reads both stores with no help from the code under test.
func (l *laptop) facts() map[fact]bool {
	const query = `
		SELECT 'accounts', id, 'account', json_array(name, full_name, password_hash, level)
			FROM accounts WHERE name != 'admin'
		UNION ALL SELECT 'accounts', a.id, 'wrong', value FROM accounts a, json_each('[1, 2]') WHERE failures >= value
		UNION ALL SELECT 'accounts', id, 'wrong', 'blocked' FROM accounts WHERE blocked
		UNION ALL SELECT 'accounts', account_id, 'begun', id FROM tries
		UNION ALL SELECT 'accounts', account_id, 'moved', id || progress FROM tries
			WHERE progress ->> 'outcome' != '' OR json_array_length(progress, '$.guesses') > 0
		UNION ALL SELECT 'challenges', id, 'challenge', json_array(name, closed) FROM challenges`
	facts := map[fact]bool{}
	for class, reader := range l.readers {
		rows := fixture.Must(reader.Query(query))
		for rows.Next() {
			f := fact{class: class}
			fixture.Check(l.t, rows.Scan(&f.subject.table, &f.subject.id, &f.kind, &f.details))
			facts[f] = true
		}
		fixture.Check(l.t, rows.Err())
	}
	return facts
}

// idOf returns the number of the served class's account or challenge with a name, or 0.
func (l *laptop) idOf(table, name string) (id int64) {
	query := fmt.Sprintf("SELECT coalesce(max(id), 0) FROM %s WHERE name = ?", table)
	fixture.Check(l.t, l.readers[l.class].QueryRow(query, name).Scan(&id))
	return id
}
