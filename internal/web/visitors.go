package web

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/pkg/accounts"
)

const (
	guestPrefix = "guest-"
	// guestIdle is how long what a guest has done counts for keeping their place.
	guestIdle = 20 * time.Minute
	// mostStake is the posts after which a guest has as much to lose as any.
	mostStake = 3
)

// visitors holds one visitor for each account, and at most maxGuests guests.
//
// A guest's cookie is signed, so handing one out costs no memory, and a guest who
// has given way to others is still one: they lose only their game.
type visitors struct {
	engine    *play.Engine
	secret    []byte
	loggedOut *expirable.LRU[string, struct{}] // guests' cookies

	mu      sync.Mutex
	guests  map[string]*guest // by cookie
	players map[int64]*visitor
}

type guest struct {
	visitor
	seen  time.Time
	posts int
}

func newVisitors(engine *play.Engine) *visitors {
	return &visitors{
		engine:    engine,
		secret:    []byte(rand.Text()),
		loggedOut: expirable.NewLRU[string, struct{}](maxNotes, nil, 0),
		guests:    map[string]*guest{},
		players:   map[int64]*visitor{},
	}
}

func (vs *visitors) newGuestCookie() string { return vs.sign(guestPrefix + rand.Text()) }

func (vs *visitors) sign(id string) string {
	mac := hmac.New(sha256.New, vs.secret)
	mac.Write([]byte(id))
	return id + "." + hex.EncodeToString(mac.Sum(nil)[:16])
}

// guest returns nil for a cookie that is not good.
func (vs *visitors) guest(cookie string, isPost bool) *visitor {
	id, _, _ := strings.Cut(cookie, ".")
	if !hmac.Equal([]byte(cookie), []byte(vs.sign(id))) || vs.loggedOut.Contains(cookie) {
		return nil
	}
	vs.mu.Lock()
	defer vs.mu.Unlock()
	now := vs.engine.Now()
	g := vs.guests[cookie]
	if g == nil {
		vs.makeRoom(now)
		g = &guest{visitor: visitor{name: "Guest", lane: id}}
		vs.guests[cookie] = g
	}
	g.seen = now
	if isPost {
		g.posts++
	}
	return &g.visitor
}

// makeRoom forgets the guest who has the least to lose, and of those the longest idle.
func (vs *visitors) makeRoom(now time.Time) {
	if len(vs.guests) < maxGuests {
		return
	}
	var leastCookie string
	var least *guest
	for cookie, g := range vs.guests {
		if least == nil || cmp.Or(g.stake(now)-least.stake(now), g.seen.Compare(least.seen)) < 0 {
			leastCookie = cookie
			least = g
		}
	}
	delete(vs.guests, leastCookie)
}

func (g *guest) stake(now time.Time) int {
	if now.Sub(g.seen) > guestIdle {
		return 0
	}
	return min(g.posts, mostStake)
}

func (vs *visitors) removeGuest(cookie string) {
	vs.loggedOut.Add(cookie, struct{}{})
	vs.mu.Lock()
	defer vs.mu.Unlock()
	delete(vs.guests, cookie)
}

func (vs *visitors) player(session *accounts.Session) *visitor {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	id := session.AccountID()
	if vs.players[id] == nil {
		vs.players[id] = &visitor{name: session.Name(), lane: "player-" + strconv.FormatInt(id, 10)}
	}
	return vs.players[id]
}

func (vs *visitors) allPlayers() []*visitor {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	return slices.Collect(maps.Values(vs.players))
}
