package report

import (
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/password/verdict"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/term/console"
)

// Verdicts renders reports on passwords.
type Verdicts struct {
	style       console.Style
	width       int
	meter, show bool
}

// Verdicts returns a renderer that, without show, gives away no part of a password.
func (p Printer) Verdicts(show bool) Verdicts {
	return Verdicts{
		style: p.Console.Style(),
		width: p.Console.TextWidth(),
		meter: p.Console.OutputIsTerminal(),
		show:  show,
	}
}

// Text returns the report on the password of a line. Line 0 is one typed at a prompt.
func (r Verdicts) Text(line int, v verdict.Verdict) string {
	var out strings.Builder
	if line > 1 {
		out.WriteByte('\n')
	}
	if line > 0 {
		out.WriteString(r.field("Line", strconv.Itoa(line)))
	}
	if r.show {
		out.WriteString(r.field("Examined", console.Escape(string(v.Examined))))
	}
	out.WriteString(r.field("Verdict", r.rate(v.Rating(), v.Meter())))
	for _, finding := range v.Findings(r.show) {
		out.WriteString(r.field(finding.Label, finding.Lines...))
	}
	return out.String()
}

func (r Verdicts) field(label string, values ...string) (lines string) {
	const margin = "           "
	for _, value := range values {
		lines += console.Wrap(r.style.Bold(label)+margin[len(label):]+value, margin, r.width) + "\n"
		label = ""
	}
	return lines
}

func (r Verdicts) rate(rating string, m verdict.Meter) string {
	if r.meter {
		filled := strings.Repeat("█████", m.Step) + strings.Repeat("?????", m.IfChance-m.Step)
		rating = filled + strings.Repeat("░░░░░", verdict.TopStep-m.IfChance) + "  " + rating
	}
	switch {
	case m.Step == verdict.TopStep:
		return r.style.Good(rating)
	case m.Step > 1:
		return r.style.Warn(rating)
	}
	return r.style.Bad(rating)
}

// Explanation shows a password cut into its parts, as the menus do.
func (p Printer) Explanation(e verdict.Explanation) {
	c := p.Console
	r := p.Verdicts(true)
	c.Printf("")
	printTable(p, e.Parts,
		textColumn("Part", func(part verdict.Part) string { return "[" + part.Text + "]" }),
		textColumn("What it is", func(part verdict.Part) string { return part.Label }),
		textColumn("To guess it", func(part verdict.Part) string { return part.Tries }))
	c.Printf("")
	c.Sayf("%s", e.Sum)
	for _, line := range e.Times {
		c.Sayf("%s", line)
	}
	marks := slicex.Map(e.Scale, func(mark verdict.Mark) string {
		if mark.Here {
			return r.style.Accent("[" + strings.ToUpper(mark.Name) + "]")
		}
		return r.style.Dim(mark.Name)
	})
	c.Printf("")
	p.bullets(e.Advice)
	summary := r.field("Verdict", r.rate(e.Rating, e.Meter)) // last, so that it stays in view on a small screen
	if e.OnlyIf != "" {
		summary += r.field("Only if", e.OnlyIf)
	}
	c.Printf("\n%s", summary+strings.TrimSuffix(r.field("If robbed", strings.Join(marks, " - ")), "\n"))
}
