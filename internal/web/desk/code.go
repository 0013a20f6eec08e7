package desk

import (
	"crypto/rand"
	"crypto/subtle"
	"strings"
	"sync/atomic"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/pwgen"
)

const (
	codeDigits = 8
	codeTries  = 5
)

// A code shows that someone can see the program's window. Any user of the computer can open
// the desk, and can read in the list of processes the address that the browser was given.
type code struct {
	digits string
	tried  atomic.Int64 // wrongly
}

func newCode() *code {
	generator, _ := pwgen.NewRandom(rand.Reader, pwgen.RandomOptions{Length: codeDigits, Chars: "0123456789"})
	digits, _ := generator.Append(nil) // the options are fixed, and crypto/rand never fails
	return &code{digits: string(digits)}
}

func (c *code) String() string { return c.digits[:codeDigits/2] + " " + c.digits[codeDigits/2:] }

// check ignores spaces and hyphens. After the last wrong try, even the right code is refused.
func (c *code) check(typed string) error {
	typed = strings.NewReplacer(" ", "", "-", "").Replace(typed)
	if len(typed) != codeDigits {
		return prose.Refusef("The code has %d digits. That cost no try.", codeDigits)
	}
	if c.tried.Load() < codeTries && subtle.ConstantTimeCompare([]byte(typed), []byte(c.digits)) == 1 {
		return nil
	}
	left := codeTries - int(c.tried.Add(1))
	if left <= 0 {
		return prose.WithHint(accounts.Denial("there were too many wrong codes"),
			"Close breaker and start it again, for a new one.")
	}
	return accounts.Denial("wrong code: " + english.Plural(left, "try", "tries") + " left")
}
