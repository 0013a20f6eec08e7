package classroom_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/pkg/accounts"
)

func (r room) wantPupils(t *testing.T, want string) {
	t.Helper()
	got := ""
	for _, p := range fixture.Must(r.Pupils()) {
		got += fmt.Sprintf("%s=%s|%s|%s ", p.Name, p.FirstName, p.LastName, p.SchoolID)
	}
	if got != want {
		t.Errorf("the pupils are %q\nwant %q", got, want)
	}
}

func TestUndoingAnImportLeavesTheClassAsItWas(t *testing.T) {
	r := newRoom(t, "")
	r.imports("Name\nAnn Reed\nBo Lind\n", nil)
	first := fixture.Must(r.LastImport())
	const before = "bo.lind=Bo|Lind| ann.reed=Ann|Reed| "
	r.imports("First,Last,ID\nAnn,Reed,7\nZed,Wrongclass,8\n", nil)
	r.imports("Name\nAnn Reed\n", nil) // which changes nothing, and so is not the last
	last := fixture.Must(r.LastImport())
	_, err := r.UndoImport(first.ID)
	if err == nil || fmt.Sprint(last.Made, last.Changed) != "[zed.wrongclass] [ann.reed]" {
		t.Fatalf("an earlier import gave %v, and the last is %+v", err, last)
	}
	fixture.Must(r.UndoImport(last.ID))
	r.wantPupils(t, before)
	fixture.Lacks(t, string(fixture.Must(os.ReadFile(r.Store.Path()))), "Wrongclass")
	if _, err := r.UndoImport(last.ID); err == nil {
		t.Error("it was undone twice")
	}
	r.wantPupils(t, before)
}

func TestACorrectionKeepsThePasswordAndOutlastsAnUndo(t *testing.T) {
	r := newRoom(t, "")
	session := r.Player("tom")
	r.imports("Name\nAna Gil Pas\n", nil)
	r.imports("Name,ID\nAna Gil Pas,7\n", nil)
	for _, wrong := range []classroom.Correction{{"Ana", "Gil", "TOM"}, {"Ana", "Gil", "admin"}, {" ", "", "ana"}} {
		if _, err := r.Correct("ana.gil.pas", wrong); err == nil {
			t.Errorf("%v was accepted", wrong)
		}
	}
	pasted := classroom.Correction{FirstName: "Ana", Surname: " Gil \u200b Paz", Login: "ana"}
	fixture.Must(r.Correct("ana.gil.pas", pasted))
	fixture.Must(r.Correct("tom", classroom.Correction{FirstName: "Tom", Surname: "Ash", Login: "tom.ash"}))
	r.wantPupils(t, "tom.ash=Tom|Ash| ana=Ana|Gil Paz|7 ")
	fixture.Check(t, session.Check())
	fixture.Must(r.Store.SignIn("tom.ash", fixture.Password))
	if last := fixture.Must(r.LastImport()); last.ID != "" {
		t.Errorf("an undo would bring the wrong name back: %+v", last)
	}
}

func TestALateJoinerCanHaveAClassmatesName(t *testing.T) {
	r := newRoom(t, "")
	r.imports("Name\nAnn Reed\n", nil)
	r.imports("Name\nAnn Reed\n", roster.Answers{2: roster.NewAccount})
	r.wantPupils(t, "ann.reed=Ann|Reed| ann.reed2=Ann|Reed| ")
}

func TestThoseWhoNeedHelpComeFirst(t *testing.T) {
	r := newRoom(t, "")
	r.Player("a.fine")
	for _, name := range []string{"b.away", "c.mistyped", "d.blocked", "e.shut.out"} {
		fixture.Check(t, r.Store.Create(name, fixture.Password))
	}
	_, _ = r.Store.SignIn("c.mistyped", "wrong")
	for range 3 {
		_, _ = r.Store.SignIn("d.blocked", "wrong")
	}
	fixture.Must(r.SetBlocked(true, "e.shut.out"))
	order := ""
	for _, pupil := range fixture.Must(r.Progress()).Pupils {
		order += pupil.Name[:1]
	}
	if order != "dcbae" {
		t.Errorf("the order is %s", order)
	}
}

func TestShortNames(t *testing.T) {
	var standings []accounts.Standing
	for _, listing := range []accounts.Listing{
		{FullName: "Léa Sample"}, {FullName: "Léa Smith"}, {FullName: "Joris van der Molen"},
		{FullName: "Ana Gil Paz", Surname: "Gil Paz"}, {FullName: "王示例"}, {Name: "tom"},
		{FullName: "Max Schmidt"}, {FullName: "Max Schmitt"}, {Name: "jo.li", FullName: "Jo Li"}, {FullName: "Jo Lin"},
		{Name: "bo.lind", FullName: "Bo Lind"}, {Name: "bo.lind2", FullName: "Bo Lind"},
	} {
		standings = append(standings, accounts.Standing{Player: listing.Name, Listing: listing})
	}
	got := fmt.Sprintf("%q", classroom.ShortNames(standings))
	if got != `["Léa Sa." "Léa Sm." "Joris M." "Ana G." "王示例" "tom" `+
		`"Max Schmid." "Max Schmit." "jo.li" "Jo Lin." "bo.lind" "bo.lind2"]` {
		t.Error(got)
	}
}
