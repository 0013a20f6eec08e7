//go:build linux && slow

package e2e

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var screenshots = flag.String("screenshots", "", "save pictures of the pages in this `folder`")

// chromium starts the one that all tests share.
var chromium = sync.OnceValues(func() (context.Context, error) {
	program, err := exec.LookPath("chromium")
	if err != nil {
		return nil, err
	}
	opts := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.WSURLReadTimeout(patience))
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), opts...)
	closeChromium = cancel
	ctx, _ = chromedp.NewContext(ctx)
	return ctx, chromedp.Do(ctx)
})

// A browser is a tab of a real Chromium, on a phone with a touch screen.
type browser struct {
	t        *testing.T
	ctx      context.Context
	noScript bool
}

// newBrowser has cookies of its own.
func newBrowser(t *testing.T, url string, noScript bool) browser {
	ctx, err := chromium()
	if err != nil && os.Getenv("CI") == "" {
		t.Skipf("skipping the browser test, which needs chromium: %v", err)
	}
	check(t, err)
	return browser{t: t, ctx: ctx, noScript: noScript}.newTab(url, chromedp.WithNewBrowserContext())
}

// withAndWithoutScript runs a test in both kinds of browser.
func withAndWithoutScript(t *testing.T, test func(t *testing.T, noScript bool)) {
	for name, noScript := range map[string]bool{"script": false, "no script": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, noScript)
		})
	}
}

func (b browser) newTab(url string, opts ...chromedp.ContextOption) browser {
	ctx, cancel := chromedp.NewContext(b.ctx, opts...)
	b.t.Cleanup(cancel)
	b.ctx = ctx
	b.resize(390, 720)
	disabled := emulation.SetScriptExecutionDisabledParams{Value: b.noScript}
	_, err := chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, disabled)
	check(b.t, err)
	b.do(chromedp.Navigate(url))
	return b
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, steps...))
}

func (b browser) resize(width, height int64) {
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateTouch))
}

// evaluate tries again if the page went away under the expression.
func evaluate[T any](b browser, expression string) (value T) {
	b.t.Helper()
	var err error
	eventually(b.t, func() bool {
		value, err = chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
		return err == nil
	}, func() string { return fmt.Sprint(expression, ": ", err) })
	return value
}

// await waits, over any number of pages, until an expression holds.
func (b browser) await(expression string) {
	b.t.Helper()
	eventually(b.t, func() bool {
		ready := "document.readyState == 'complete' && !!(" + expression + ")"
		holds, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](ready))
		return holds
	}, func() string { return expression + " on:\n" + b.text() })
}

func (b browser) text() string { return evaluate[string](b, "document.body.innerText") }

func (b browser) sees(parts ...string) {
	b.t.Helper()
	for _, part := range parts {
		b.await(fmt.Sprintf("document.body.innerText.includes(%q)", part))
	}
}

// changes returns once step has led to a new page, or to an update of this one.
func (b browser) changes(step func()) {
	b.t.Helper()
	const version = `performance.timeOrigin + " " + document.querySelector("[name=form]:not([data-fresh] *)")?.value`
	before := evaluate[string](b, version)
	step()
	b.await(fmt.Sprintf("%s != %q && !document.querySelector('[aria-busy]')", version, before))
}

type point struct{ X, Y float64 }

// find returns where the first control whose text starts so can be tapped. It
// scrolls only if it must, and waits for one that is not ready.
func (b browser) find(label string) point {
	b.t.Helper()
	locate := fmt.Sprintf(`(() => {
		const control = [...document.querySelectorAll("a, button, summary, label")]
			.find(e => e.checkVisibility() && e.innerText.trim().startsWith(%q));
		if (!control || getComputedStyle(control).pointerEvents == "none") return null;
		const box = control.getBoundingClientRect();
		const at = {X: box.x + box.width / 2, Y: box.y + box.height / 2};
		if (control.contains(document.elementFromPoint(at.X, at.Y))) return at;
		control.scrollIntoView({block: "center"});
	})()`, label)
	locate = "document.readyState == 'complete' && " + locate + " || null"
	var at *point
	eventually(b.t, func() bool {
		at, _ = chromedp.Run(b.ctx, chromedp.Evaluate[*point](locate))
		return at != nil
	}, func() string { return label + " on:\n" + b.text() })
	return *at
}

// touch sends a tap whatever is there, even to a page that is about to go.
func (b browser) touch(at point) {
	for _, event := range []input.DispatchTouchEventParams{
		{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}},
		{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}},
	} {
		_, _ = chromedp.Call(b.ctx, input.DispatchTouchEvent, event)
	}
}

func (b browser) tap(label string) {
	b.t.Helper()
	b.touch(b.find(label))
}

// press taps what leads to the server, and waits for the answer.
func (b browser) press(label string) {
	b.t.Helper()
	at := b.find(label)
	b.changes(func() { b.touch(at) })
}

func (b browser) doubleTap(label string, pause time.Duration) {
	b.t.Helper()
	at := b.find(label)
	b.touch(at)
	time.Sleep(pause)
	b.touch(at)
}

// fill types names' values in turn, in place of what the fields hold.
func (b browser) fill(fields ...string) {
	b.t.Helper()
	for i := 0; i < len(fields); i += 2 {
		field := fmt.Sprintf(`document.querySelector("[name=%s]:not([type=hidden], button)")`, fields[i])
		b.await(field)
		evaluate[bool](b, field+".focus({preventScroll: true}), "+field+".select(), true")
		_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: fields[i+1]})
		check(b.t, err)
	}
}

// submit is fill, and then Enter.
func (b browser) submit(fields ...string) {
	b.t.Helper()
	b.fill(fields...)
	b.changes(func() { b.do(chromedp.KeyEvent(kb.Enter)) })
}

func (b browser) choose(label string) {
	b.t.Helper()
	b.press("Menu")
	b.press(label)
}

func (b browser) back() {
	b.t.Helper()
	b.changes(func() { // the page may be gone before it has answered
		_, _ = chromedp.Run(b.ctx, chromedp.Evaluate[bool]("history.back(), true"))
	})
}

// reload returns once the page is fresh, with nothing else on its way. A tap that
// is still being answered may abort it, and then it tries again.
func (b browser) reload() {
	b.t.Helper()
	var err error
	b.changes(func() {
		eventually(b.t, func() bool {
			err = chromedp.Do(b.ctx, chromedp.Reload())
			return err == nil
		}, func() string { return fmt.Sprint("a reload: ", err) })
	})
}

// inspect holds a page to fitting the smallest phone, and to axe-core if AXE_CORE
// names its script. It may save pictures of it.
func (b browser) inspect(name string, parts ...string) {
	b.t.Helper()
	b.sees(parts...)
	const faults = `[
		document.documentElement.scrollWidth > innerWidth && "it is too wide",
		document.querySelectorAll("h1").length != 1 && "it has not one heading",
		getComputedStyle(document.body).overflowWrap != "anywhere" && "it has no style",
		...[...document.querySelectorAll("button")]
			.map(e => e.checkVisibility() && e.offsetHeight < 44 && e.innerText + " is too small to tap"),
	].filter(Boolean).join(", ")`
	for _, screen := range []struct {
		name, scheme  string
		width, height int64
	}{{"phone", "dark", 320, 640}, {"laptop", "light", 1280, 720}} {
		b.resize(screen.width, screen.height)
		b.prefer(screen.scheme)
		if found := evaluate[string](b, faults) + b.axe(); found != "" {
			b.t.Errorf("%s on a %s: %s", name, screen.name, found)
		}
		b.photograph(name + "-" + screen.name)
	}
	b.resize(390, 720)
}

func (b browser) prefer(scheme string) {
	features := []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme},
		{Name: "prefers-reduced-motion", Value: "reduce"},
	}
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	check(b.t, err)
}

func (b browser) axe() (violations string) {
	script := os.Getenv("AXE_CORE")
	if script == "" || b.noScript {
		return ""
	}
	if !evaluate[bool](b, "'axe' in window") {
		evaluate[bool](b, read(b.t, script)+"; true")
	}
	const run = `axe.run({preload: false}).then(r => r.violations.map(v => v.id + " at " + v.nodes[0].html).join("; "))`
	violations, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](run, chromedp.EvalAwaitPromise))
	check(b.t, err)
	return violations
}

func (b browser) photograph(name string) {
	if *screenshots == "" {
		return
	}
	picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
	check(b.t, err)
	check(b.t, os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o600))
}

// A slowNetwork stands before a site, holds each answer to a post back, and counts the posts.
type slowNetwork struct {
	url          string
	delay, posts atomic.Int64
	stall        sync.RWMutex // holds the answers back for as long as a test has it locked
}

func newSlowNetwork(t *testing.T, s *site, delay time.Duration) *slowNetwork {
	target, err := url.Parse(s.url)
	check(t, err)
	network := &slowNetwork{}
	network.delay.Store(int64(delay))
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) {} // the browser gave up
	proxy.ModifyResponse = func(answer *http.Response) error {
		if answer.Request.Method == http.MethodPost {
			network.posts.Add(1)
			network.stall.RLock()
			defer network.stall.RUnlock()
			time.Sleep(time.Duration(network.delay.Load()))
		}
		return nil
	}
	server := httptest.NewServer(proxy)
	t.Cleanup(server.Close)
	network.url = server.URL
	return network
}

func (n *slowNetwork) awaitPosts(t *testing.T, want int64) {
	t.Helper()
	eventually(t, func() bool { return n.posts.Load() >= want }, func() string { return fmt.Sprint(want, " posts") })
}

func (b browser) toFront() {
	_, err := chromedp.Call(b.ctx, cdppage.BringToFront, cdp.Empty{})
	check(b.t, err)
}
