package classroom_test

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/testutil/fixture"
)

func TestLastTriesAtOnceBlockNoMoreThanLastTriesInARow(t *testing.T) {
	r := newRoom(t, "accounts: {login_attempts: 1}")
	limit := classroom.NewBlockLimit(r.Store, r.Now)
	var tries sync.WaitGroup
	for i := range 8 {
		name := fmt.Sprint("pupil", i)
		fixture.Check(t, r.Store.Create(name, fixture.Password))
		tries.Go(func() {
			_ = limit.Try(netip.MustParseAddr("192.0.2.66"), name, func() error {
				time.Sleep(50 * time.Millisecond) // as a real hash takes
				_, err := r.Store.SignIn(name, "wrong1")
				return err
			})
		})
	}
	tries.Wait()
	if blocked := fixture.Must(r.Logins(true)); len(blocked) != 3 {
		t.Errorf("it blocked %v", blocked)
	}
}

func TestAHoldIsOfTheLastThreeBlocks(t *testing.T) {
	r := newRoom(t, "accounts: {login_attempts: 1}")
	limit := classroom.NewBlockLimit(r.Store, r.Now)
	address := netip.MustParseAddr("192.0.2.66")
	for _, name := range []string{"ada", "bo", "cy", "di"} {
		r.Wait(4 * time.Minute)
		r.Player(name)
		_ = limit.Try(address, name, func() error {
			_, err := r.Store.SignIn(name, "wrong1")
			return err
		})
	}
	want := []classroom.Hold{{Address: address, Blocked: "bo, cy and di", Wait: "2 minutes"}}
	if got := limit.Holds(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	limit.Lift(address)
	if got := limit.Holds(); len(got) > 0 {
		t.Errorf("%v is left", got)
	}
}

func TestWrongPasswordsForManyNamesAreHeld(t *testing.T) {
	r := newRoom(t, "")
	limit := classroom.NewBlockLimit(r.Store, r.Now)
	address := netip.MustParseAddr("192.0.2.66")
	try := func(name, password string) error {
		return limit.Try(address, name, func() error {
			time.Sleep(10 * time.Millisecond) // as a real hash takes
			_, err := r.Store.SignIn(name, password)
			return err
		})
	}
	for i := range 30 {
		fixture.Check(t, r.Store.Create(fmt.Sprint("pupil", i), fixture.Password))
	}
	for i := range 4 { // a slip of the finger, which the right password follows
		_ = try(fmt.Sprint("pupil", i), "wrong1")
		fixture.Check(t, try(fmt.Sprint("pupil", i), fixture.Password))
	}
	_ = try("pupil4", "wrong1")
	if holds := limit.Holds(); len(holds) > 0 {
		t.Fatalf("it holds %v", holds)
	}

	var tries sync.WaitGroup
	for i := range 30 {
		tries.Go(func() { _ = try(fmt.Sprint("pupil", i), "wrong1") })
	}
	tries.Wait()
	missed := slices.DeleteFunc(fixture.Must(r.Pupils()), func(p classroom.Pupil) bool { return p.Failures == 0 })
	holds := limit.Holds()
	if len(missed) < 5 || len(missed) > 8 || len(holds) != 1 || !strings.Contains(holds[0].Missed, "pupil4") {
		t.Errorf("%d pupils have lost a try, and it holds %v", len(missed), holds)
	}
}
