package classroom_test

import (
	"testing"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/testutil/fixture"
)

func TestAListEndsSignUpUnlessTheTeacherHasChosen(t *testing.T) {
	r := newRoom(t, "")
	expect := func(want classroom.Settings) {
		t.Helper()
		if got := fixture.Must(classroom.ReadSettings(r.Store)); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	expect(classroom.Settings{})
	fixture.Check(t, r.PreferSlips())
	expect(classroom.Settings{Access: classroom.Access{NoSignup: true}})

	fixture.Check(t, r.AllowSignup(true))
	fixture.Check(t, r.AllowGuests(false))
	fixture.Check(t, r.ChooseAddress("192.0.2.7"))
	fixture.Check(t, r.PreferSlips())
	expect(classroom.Settings{Access: classroom.Access{NoGuests: true}, Address: "192.0.2.7"})
}
