package records

import (
	"bytes"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/password/verdict"
	"github.com/breaker/breaker/pkg/strength"
)

func FuzzAVerdictsLineIsTheLibrarys(f *testing.F) {
	for _, password := range []string{
		"", "a", "qwerty", "Ba$k@+ball123", "p-a-s-s-w-o-r-d", "ylimaf1987", "Fortnite2025!", "the dog ate my homework",
		"пароль", "hT7qLw0ZxK3vBn9R", strings.Repeat("hT7q\"Lw0Zx", 20), "0171 2345678",
	} {
		f.Add(password, len(password)%3)
	}
	checker := strength.New(strength.Options{})
	f.Fuzz(func(t *testing.T, password string, breaches int) {
		v := verdict.Verdict{Report: checker.Check(password)}
		if breaches > 0 {
			v.Breached = new(breaches - 1)
		}
		row := NewVerdict(7, v, false)
		var want bytes.Buffer
		if err := NewEncoder(&want).Encode(row); err != nil {
			t.Fatal(err)
		}
		if got := string(row.AppendLine(nil)); got != want.String() {
			t.Errorf("got  %swant %s", got, &want)
		}
	})
}
