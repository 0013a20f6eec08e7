//go:build linux && slow

package e2e

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/web/pupil"
)

// A relay stands on loopback between a browser and a site, and records the bytes both ways.
type relay struct {
	url    string
	target atomic.Value // the site's address, a string

	mu       sync.Mutex
	sent     []*bytes.Buffer // one for each connection
	received bytes.Buffer
}

func newRelay(t *testing.T, s *site) *relay {
	listener := fixture.Must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { _ = listener.Close() })
	r := &relay{url: "http://" + listener.Addr().String()}
	r.leadTo(s)
	go func() {
		for {
			browser, err := listener.Accept()
			if err != nil {
				return
			}
			go r.carry(browser)
		}
	}()
	return r
}

func (r *relay) leadTo(s *site) { r.target.Store(strings.TrimPrefix(s.url, "http://")) }

func (r *relay) carry(browser net.Conn) {
	defer func() { _ = browser.Close() }()
	server, err := net.Dial("tcp", r.target.Load().(string))
	if err != nil {
		return
	}
	sent := new(bytes.Buffer)
	r.mu.Lock()
	r.sent = append(r.sent, sent)
	r.mu.Unlock()
	go func() {
		_, _ = io.Copy(io.MultiWriter(recorder{r, sent}, server), browser)
		_ = server.Close()
	}()
	_, _ = io.Copy(io.MultiWriter(recorder{r, &r.received}, browser), server)
}

type recorder struct {
	relay *relay
	into  *bytes.Buffer
}

func (r recorder) Write(p []byte) (int, error) {
	r.relay.mu.Lock()
	defer r.relay.mu.Unlock()
	return r.into.Write(p)
}

// recording returns all the bytes, and the requests among them.
func (r *relay) recording() (all string, requests []*http.Request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	all = r.received.String()
	for _, sent := range r.sent {
		all += sent.String()
		stream := bufio.NewReader(strings.NewReader(sent.String()))
		for request, err := http.ReadRequest(stream); err == nil; request, err = http.ReadRequest(stream) {
			request.Body = io.NopCloser(bytes.NewReader(fixture.Must(io.ReadAll(request.Body))))
			request.URL = fixture.Must(url.Parse(r.url + request.RequestURI))
			request.RequestURI = ""
			requests = append(requests, request)
		}
	}
	return all, requests
}

func TestAListenerLearnsNoPasswordAndGainsNothingByAReplay(t *testing.T) {
	t.Parallel()
	u := newClass(t)
	relay := newRelay(t, u.serve())
	b := newBrowser(t, relay.url, false)
	if heard, _ := relay.recording(); strings.Contains(heard, "TweetNaCl") {
		t.Error("the start page loads the sealing")
	}
	b.press("Create account")
	b.submit("name", "zoe", "password", "k7wq2m", "repeat", "k7wq2m")
	b.press("Change password")
	b.submit("current", "k7wq2m", "password", "x9pl4v", "repeat", "x9pl4v")
	b.press("Logout")
	b.press("Sign in")
	b.submit("name", "zoe", "password", "wr0ng7")
	b.submit("password", "x9pl4v")
	b.press("Check a password")
	b.submit("password", "Zebrafish1987")
	b.sees("Verdict")
	b.press("Make a password")
	b.press("Check it")
	b.sees("Verdict: strong")
	made := evaluate[[]string](b, `[...document.querySelectorAll(".made")].map(e => e.innerText)`)

	heard, requests := relay.recording()
	contains(t, heard, "zoe", "TweetNaCl")
	lacks(t, heard, append(made, "k7wq2m", "x9pl4v", "wr0ng7", "Zebra", "Verdict")...)
	sealed := 0
	for _, request := range requests {
		answer := fixture.Must(http.DefaultTransport.RoundTrip(request))
		lacks(t, string(fixture.Must(io.ReadAll(answer.Body))), append(made, "Zebra")...)
		if request.ContentLength < 1000 {
			continue
		}
		sealed++
		if answer.StatusCode != http.StatusConflict || len(answer.Cookies()) > 0 {
			t.Errorf("%s, replayed, gave %s with %v", request.URL.Path, answer.Status, answer.Cookies())
		}
	}
	if sealed != 7 {
		t.Errorf("%d sealed forms were replayed", sealed)
	}
	expect(t, u.run("wrong1", "account", "login", "zoe", "--password-stdin"), 4, "2 tries left")

	other := b.newTab(relay.url)
	other.press("Logout")
	b.toFront()
	b.sees("Play as guest")
	lacks(t, evaluate[string](b, "JSON.stringify(sessionStorage)"), made...)
}

func TestAPasswordFormOutlivesARestartAndALostAnswer(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	s := u.serve()
	relay := newRelay(t, s)
	b := newBrowser(t, relay.url+"/signin", false)
	b.await(`"nacl" in window`)
	b.fill("name", "alice", "password", "wrong1")
	check(t, s.command.Process.Kill())
	s.wait()
	b.tap("Sign in")
	b.sees("No answer came")
	relay.leadTo(u.serve())

	evaluate[bool](b, `{const real = fetch; // the server gets the next post, and the page not its answer
		fetch = async (address, options) => {
			const answer = await real(address, options);
			if (!options) return answer;
			fetch = real;
			throw new Error("lost");
		}}; true`)
	b.tap("Sign in")
	b.await(`fetch.name == "fetch" && unanswered == 0`)
	b.doubleTap("Sign in", 20*time.Millisecond)
	b.sees("2 tries left")
	b.submit("password", password)
	b.sees("alice's menu")
}

func TestTheBrowserThatTeachOpensGetsNoKey(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	const opener = "#!/bin/sh\necho noise; echo \"$1\" > opening && mv opening opened\n"
	check(t, os.Chmod(u.write("bin/xdg-open", opener), 0o700))
	s := u.with("PATH=" + u.home + "/bin:/usr/bin:/bin").startServer([]string{"teach", "--listen", "127.0.0.1:0"})
	eventually(t, func() bool { return u.shell("test -e opened").code == 0 }, s.text)
	opened := strings.TrimSpace(read(t, u.home+"/opened"))
	lacks(t, opened, "key")
	lacks(t, s.text(), "noise")
	b := newBrowser(t, opened, false)
	b.inspect("desk-code", "It shows a code")
	b.submit("code", regexp.MustCompile(`code: (\d{4} \d{4})`).FindStringSubmatch(s.text())[1])
	b.sees("choose the teacher's password")
}

func TestFromAnotherComputerPasswordsNeedTheScript(t *testing.T) {
	t.Parallel()
	withAndWithoutScript(t, func(t *testing.T, noScript bool) {
		school := fixture.New(t, "")
		school.Player("alice")
		opts := pupil.Options{Engine: school.Engine, Store: school.Store, OnFailure: func(err error) { t.Error(err) }}
		site := pupil.New(opts)
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			r.RemoteAddr = "192.0.2.7:1"
			site.ServeHTTP(w, r)
		}))
		t.Cleanup(server.Close)
		b := newBrowser(t, server.URL+"/signin?name=alice", noScript)
		if noScript {
			b.inspect("signin-locked", "This needs JavaScript")
			b.await(`document.querySelector("[type=password]").matches(":disabled")`)
			return
		}
		b.await(`document.activeElement.type == "password"`)
		lacks(t, b.text(), "JavaScript")
		b.submit("password", "wrong1")
		b.submit("password", password)
		b.press("Make a password")
		b.sees("Six words")
	})
}
