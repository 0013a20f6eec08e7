package web

import (
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// lonelyAfter is when the desk says what to try if no pupil has got through.
const lonelyAfter = 2 * time.Minute

// An addressView is the address that pupils are given, with those to choose from.
type addressView struct {
	Chosen netip.AddrPort
	All    []netip.AddrPort
	Back   string // the page that shows it
}

// URL is the address as it is typed.
func (a addressView) URL() string { return "http://" + a.Chosen.String() }

func (r *deskRequest) viewAddress(back string) (addressView, error) {
	chosen, all, err := r.desk.address()
	return addressView{Chosen: chosen, All: all, Back: back}, err
}

func (r *deskRequest) chooseAddress() error {
	r.back = "/"
	if strings.HasPrefix(r.field("back"), "/desk/slips?") {
		r.back = r.field("back")
	}
	isChosen := func(a netip.AddrPort) bool { return a.Addr().String() == r.field("host") }
	if !slices.ContainsFunc(r.desk.opts.Addresses(), isChosen) {
		return prose.Refusef("This computer no longer has that address.")
	}
	if err := r.class.ChooseAddress(r.field("host")); err != nil {
		return err
	}
	return r.redirect(r.back)
}

type classPage struct {
	classroom.Progress
	Address  addressView
	Doors    Doors
	Batches  []slipBatch
	IsLonely bool
}

func (r *deskRequest) showClass() error {
	progress, err := r.class.Progress()
	if err != nil {
		return err
	}
	address, err := r.viewAddress("/")
	if err != nil {
		return err
	}
	site := r.desk.opts.Site
	hasWaited := site.engine.Now().Sub(r.desk.started) >= lonelyAfter
	isNew := func(p classroom.PupilProgress) bool {
		return p.LastLoginAt != nil && p.LastLoginAt.After(r.desk.started)
	}
	return render(r.exchange, "class", "Your class", classPage{
		Progress: progress,
		Address:  address,
		Doors:    *site.doors.Load(),
		Batches:  r.desk.look().batches,
		IsLonely: hasWaited && !site.reached.Load() && !slices.ContainsFunc(progress.Pupils, isNew),
	})
}

// switchDoor is told what a door is to become, so that a second click does no more than one.
func (r *deskRequest) switchDoor() error {
	r.back = "/"
	doors := map[string]func(bool) error{"signup": r.class.AllowSignup, "guests": r.class.AllowGuests}
	for door, allow := range doors {
		if !r.PostForm.Has(door) {
			continue
		}
		if err := allow(r.field(door) == "on"); err != nil {
			return err
		}
	}
	if err := r.desk.setDoors(); err != nil {
		return err
	}
	return r.redirect("/")
}

func (r *deskRequest) unblock() (err error) {
	r.back = "/"
	logins := r.PostForm["name"]
	if r.PostForm.Has("all") {
		if logins, err = r.class.Logins(true); err != nil {
			return err
		}
	}
	if _, err := r.class.SetBlocked(false, logins...); err != nil {
		return err
	}
	return r.redirect("/")
}

// What a projector shows legibly.
const (
	projectedRows    = 12
	projectedColumns = 3
)

type projectorPage struct {
	Address addressView
	Heading string
	Columns [][]accounts.Standing
	More    int
}

// projector shows the open challenge or the one just closed, or else today's puzzle.
func (r *deskRequest) projector() error {
	challenges, err := r.class.Session.Challenges()
	if err != nil {
		return err
	}
	shown := slices.IndexFunc(challenges, func(c accounts.Challenge) bool { return !c.Closed })
	if closed := r.desk.look().closed; shown < 0 {
		shown = slices.IndexFunc(challenges, func(c accounts.Challenge) bool { return c.Name == closed })
	}
	name := ""
	if shown >= 0 {
		name = challenges[shown].Name
	}
	board, err := r.desk.opts.Site.engine.Leaderboard(r.session, name)
	if err != nil {
		return err
	}
	standings, err := board.Standings(false)
	if err != nil {
		return err
	}
	page := projectorPage{Heading: play.LeaderboardTitle(board)}
	page.More = max(len(standings)-projectedRows*projectedColumns, 0)
	page.Columns = slices.Collect(slices.Chunk(standings[:len(standings)-page.More], projectedRows))
	if page.Address, err = r.viewAddress(""); err != nil {
		return err
	}
	return render(r.exchange, "projector", "Projector", page)
}
