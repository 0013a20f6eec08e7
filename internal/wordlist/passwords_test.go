package wordlist

import (
	"slices"
	"strings"
	"testing"
)

func TestAListOfPasswordsIsReadAsItIsWritten(t *testing.T) {
	const plain = "#1,fan\na;b\nq\"q\nSummer 2024\n12345\n"
	for name, c := range map[string]struct{ text, want string }{
		"plain":               {plain + "\n", plain},
		"strays":              {" a \n\"b\"\n", " a \na\n\"b\"\nb\n"},
		"dice in a CSV":       {"11111,a\n11112;b\n", "a\nb\n"},
		"dice":                {"11111\ta&p\n11112 ##\tnote\n", "a&p\n##\n"},
		"counts after":        {"a,b,90\nc# d\t8\ne:7\nf 6\n", "a,b\nc# d\ne\nf\n"},
		"counts and a header": {"word,count\na,4\nb,3\nc,2\nd,1\n", "word,count\na\nb\nc\nd\n"},
		"counts before":       {"    290 123456\n     79 a b\n", "123456\na b\n"},
		"a long number":       {"ab 8237461928374619283746\n", "ab 8237461928374619283746\n"},
	} {
		if got := strings.Join(slices.Collect(Passwords(c.text)), "\n") + "\n"; got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func FuzzEachPasswordIsPartOfTheList(f *testing.F) {
	f.Add("11111\ta\n\n b,2\n")
	f.Fuzz(func(t *testing.T, text string) {
		for password := range Passwords(text) {
			if password == "" || strings.Contains(password, "\n") || !strings.Contains(text, password) {
				t.Errorf("%q has %q", text, password)
			}
		}
	})
}
