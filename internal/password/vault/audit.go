package vault

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/breaker/breaker/internal/password/verdict"
	"github.com/breaker/breaker/internal/textfile"
)

// ErrNoPassword means that there is nothing to audit, which must not read as an all-clear.
var ErrNoPassword = errors.New("no password was found in it")

// An Audit is what was found in an export.
type Audit struct {
	Findings []Finding // one for each entry that was not left out: breached, weak, reused, and then the rest
	LeftOut
	SoughtBreaches bool
}

// A Finding is the verdict on one entry.
type Finding struct {
	Line                int
	Name, Username, URL string
	Score               int
	Guesses             float64
	Weak, Strong        bool
	Reason              string // why it is weak
	// IsRepeat marks a further row of an account that an earlier one stands for.
	IsRepeat bool
	// Accounts with the same password share a ReuseGroup, and those with nearly the
	// same a SimilarGroup. Groups count from 1, and 0 is none.
	ReuseGroup, SimilarGroup int
	Breached                 *int // nil if it was not looked up
	Advice                   []string
}

// IsBreached reports whether the password was found in the list.
func (f Finding) IsBreached() bool { return f.Breached != nil && *f.Breached > 0 }

// Options say how to audit.
type Options struct {
	textfile.Layout
	Encoding textfile.Encoding
	Judge    verdict.Judge
	MinScore int           // below which a password is weak
	Done     *atomic.Int64 // counts the entries as they are judged
}

// Run audits an export.
func Run(file io.Reader, opts Options) (Audit, error) {
	x, err := readExport(file, opts.Encoding, opts.Layout)
	if err != nil {
		return Audit{}, err
	}
	if len(x.entries) == 0 {
		return Audit{}, ErrNoPassword
	}
	first := firstRows(x.entries)
	reuse, similar := groups(x.entries, first)
	passwords := newSecrets(x.passwords)
	findings := make([]Finding, len(x.entries))
	err = verdict.OnAllCores(len(x.entries), func(i int) error {
		f, err := opts.judge(x.entries[i])
		f.Name, f.Username, f.URL = x.entries[i].shown(passwords)
		f.IsRepeat = first[i] != i
		f.ReuseGroup = reuse[i]
		f.SimilarGroup = similar[i]
		if f.ReuseGroup > 0 {
			f.Advice = append(f.Advice, "One leak opens every account that shares this password: give each its own.")
		}
		if f.SimilarGroup > 0 {
			f.Advice = append(f.Advice, "Attackers try small changes to a password that has leaked.")
		}
		findings[i] = f
		opts.Done.Add(1)
		return err
	})
	slices.SortFunc(findings, worstFirst)
	return Audit{Findings: findings, LeftOut: x.LeftOut, SoughtBreaches: opts.Judge.Breaches != nil}, err
}

// judge does not look a PIN up: every short one has leaked somewhere.
func (o Options) judge(e entry) (Finding, error) {
	if e.isPIN() {
		o.Judge.Breaches = nil
		o.MinScore = min(o.MinScore, 1)
	}
	v, err := o.Judge.Check(e.password, e.name, e.username, e.email, e.site.host)
	f := Finding{
		Line:     e.line,
		Score:    v.Score(),
		Guesses:  v.Guesses,
		Weak:     v.Score() < o.MinScore,
		Strong:   v.Strong(),
		Breached: v.Breached,
	}
	f.Advice, _ = v.Advice()
	patterns := strings.Join(v.PatternNames(), " + ")
	if e.isPIN() && patterns == "" { // its length is the maker's choice
		f.Weak = false
	}
	if f.Weak {
		f.Reason = cmp.Or(patterns, "too short")
	} else if e.isPIN() {
		f.Advice = []string{}
	}
	return f, err
}

// shown returns what may be printed of an entry.
func (e entry) shown(passwords secrets) (name, user, url string) {
	hide := func(text string) string {
		text = passwords.hide(text)
		if own := fold(e.password); strings.Contains(fold(strings.ReplaceAll(text, hidden, "")), own) { // a short one
			return hidden
		}
		return text
	}
	name, user = hide(e.name), hide(e.user())
	if !passwords.isInHost(e.site) {
		return cmp.Or(name, e.site.host), user, e.site.origin
	}
	isOwnPassword := strings.Contains(foldAndJoin(e.site.origin), foldAndJoin(e.password))
	if name == "" || isOwnPassword { // a name gives its host away
		name = hidden
	}
	return name, user, hidden
}

func worstFirst(a, b Finding) int {
	return cmp.Or(
		b.severity()-a.severity(),
		a.Score-b.Score,
		a.ReuseGroup-b.ReuseGroup,
		a.SimilarGroup-b.SimilarGroup,
		cmp.Compare(a.Guesses, b.Guesses),
		a.Line-b.Line)
}

func (f Finding) severity() int {
	switch {
	case f.IsBreached():
		return 4
	case f.Weak:
		return 3
	case f.ReuseGroup > 0:
		return 2
	case f.SimilarGroup > 0:
		return 1
	}
	return 0
}
