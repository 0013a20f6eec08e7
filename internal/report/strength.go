package report

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/console"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/internal/verdict"
)

// Verdict shows the one on a typed password, and gives away no part of that.
func (p Printer) Verdict(v verdict.Verdict) {
	_, _ = p.Console.Write(p.Verdicts(false).Append(nil, 0, v))
}

// Verdicts renders reports on passwords. It is safe for concurrent use.
type Verdicts struct {
	style             console.Style
	width             int
	json, meter, show bool
}

// Verdicts returns a renderer that, without show, gives away no part of a password.
func (p Printer) Verdicts(show bool) Verdicts {
	return Verdicts{p.Console.Style(), p.Console.TextWidth(), p.JSON, p.Console.OutputIsTerminal(), show}
}

// Append adds to dst the report on the password of a line; 0 is one typed at a prompt.
func (r Verdicts) Append(dst []byte, line int, v verdict.Verdict) []byte {
	out := bytes.NewBuffer(dst)
	if r.json {
		_ = records.NewEncoder(out).Encode(records.NewVerdict(max(line, 1), v, r.show)) // every figure is finite
		return out.Bytes()
	}
	const margin = "           "
	field := func(label string, values ...string) {
		for _, value := range values {
			out.WriteString(console.Wrap(r.style.Bold(label)+margin[len(label):]+value, margin, r.width) + "\n")
			label = ""
		}
	}
	if line > 1 {
		out.WriteByte('\n')
	}
	if line > 0 {
		field("Line", strconv.Itoa(line))
	}
	if r.show {
		field("Examined", console.Escape(string(v.Examined)))
	}
	field("Score", r.rate(v))
	for _, finding := range v.Findings(r.show) {
		field(finding.Label, finding.Lines...)
	}
	return out.Bytes()
}

func (r Verdicts) rate(v verdict.Verdict) string {
	rating, score := v.Rating(), v.Score()
	if r.meter {
		rating = strings.Repeat("████", score) + strings.Repeat("░░░░", verdict.TopScore-score) + "  " + rating
	}
	return [...]console.Paint{r.style.Bad, r.style.Bad, r.style.Warn, r.style.Warn, r.style.Good}[score](rating)
}
