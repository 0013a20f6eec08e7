package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

func wantStatus(t *testing.T, site *Site, path, form string, want int) {
	t.Helper()
	r := httptest.NewRequest(http.MethodPost, path, strings.NewReader(form))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	r.ContentLength = -1
	w := httptest.NewRecorder()
	site.ServeHTTP(w, r)
	if w.Code != want || want >= 400 && !strings.Contains(w.Body.String(), "<h1>") {
		t.Fatalf("%s: status %d, want %d and a page:\n%s", path, w.Code, want, w.Body)
	}
}

func TestPastALimitTheAnswerIsAPage(t *testing.T) {
	const form = "name=alice&password=abc123"
	site := newLesson(t, "").site
	wantStatus(t, site, "/signin", strings.Repeat("x", maxBody+1), http.StatusRequestEntityTooLarge)
	for _, full := range []slots{site.requests, site.hashing.waiting} {
		for range cap(full) {
			full.take()
		}
		wantStatus(t, site, "/signin", form, http.StatusServiceUnavailable)
		full.release()
		wantStatus(t, site, "/signin", form, http.StatusForbidden) // an unknown name
	}
	site.signups.AllowN(time.Now(), maxSignups)
	wantStatus(t, site, "/signup", form, http.StatusTooManyRequests)
}

func TestIdleGuestsMakeRoomForOthers(t *testing.T) {
	l := newLesson(t, "")
	site := l.site
	for range maxGuests {
		wantStatus(t, site, "/guest", "", http.StatusSeeOther)
	}
	wantStatus(t, site, "/guest", "", http.StatusServiceUnavailable)
	l.Wait(guestIdle + time.Second)
	wantStatus(t, site, "/guest", "", http.StatusSeeOther)
}
