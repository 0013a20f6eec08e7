package pupil

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/netip"
	"strings"
	"sync"

	"github.com/hashicorp/golang-lru/v2/expirable"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/pkg/accounts"
)

const (
	guestPrefix  = "guest-"
	maxGuests    = 2000
	maxLoggedOut = 10_000
)

// visitors holds one visitor for each account, and the maxGuests guests who were last seen.
//
// A guest's cookie is signed, so handing one out costs no memory. A guest who has
// been forgotten to make room is still a guest, and loses only their game.
type visitors struct {
	engine    *play.Engine
	secret    []byte
	loggedOut *expirable.LRU[string, struct{}] // guests' cookies
	adopted   *expirable.LRU[string, string]   // the ID in the store, by the one that a game had as a guest's
	offers    *expirable.LRU[offer, shownGame]

	mu      sync.Mutex
	guests  *expirable.LRU[string, *visitor] // by cookie
	players map[string]*visitor
}

func newVisitors(engine *play.Engine) *visitors {
	return &visitors{
		engine:    engine,
		secret:    []byte(rand.Text()),
		loggedOut: expirable.NewLRU[string, struct{}](maxLoggedOut, nil, 0),
		adopted:   expirable.NewLRU[string, string](maxGuests, nil, 0),
		offers:    expirable.NewLRU[offer, shownGame](maxGuests, nil, 0),
		guests:    expirable.NewLRU[string, *visitor](maxGuests, nil, 0),
		players:   map[string]*visitor{},
	}
}

func (vs *visitors) newGuestCookie(address netip.Addr) string {
	return vs.sign(guestPrefix+rand.Text(), address)
}

func (vs *visitors) sign(id string, address netip.Addr) string {
	mac := hmac.New(sha256.New, vs.secret)
	mac.Write([]byte(id + " " + address.String()))
	return id + "." + hex.EncodeToString(mac.Sum(nil)[:16])
}

// guest returns the guest whom a cookie stands for, or nil if it is forged, logged out, or
// was given to another address.
func (vs *visitors) guest(cookie string, address netip.Addr) *visitor {
	id, _, _ := strings.Cut(cookie, ".")
	if !hmac.Equal([]byte(cookie), []byte(vs.sign(id, address))) || vs.loggedOut.Contains(cookie) {
		return nil
	}
	vs.mu.Lock()
	defer vs.mu.Unlock()
	guest, isKnown := vs.guests.Get(cookie)
	if !isKnown {
		guest = &visitor{id: id, user: vs.engine.NewUser(nil)}
		vs.guests.Add(cookie, guest)
	}
	return guest
}

func (vs *visitors) removeGuest(cookie string) {
	vs.loggedOut.Add(cookie, struct{}{})
	vs.guests.Remove(cookie)
}

func (vs *visitors) player(id string, session *accounts.Session) *visitor {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	if vs.players[id] == nil {
		vs.players[id] = &visitor{id: id, user: vs.engine.NewUser(session)}
	}
	return vs.players[id]
}
