package wordlist

import (
	"slices"
	"strings"
	"testing"
)

func TestAListOfPasswordsIsReadAsItIsWritten(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"#1,fan\na;b\n\nq\"q\nSummer 2024\n12345\n", "#1,fan|a;b|q\"q|Summer 2024|12345"},
		{" a \n\"b\"\n", ` a |a|"b"|b`},
		{"11111\ta&p\n11112 ##\n11113,12\n1-1-4\tb\n", "a&p|##|12|b"},
		{"11111\tapple\tApfel\n", "apple"},
		{"a,b,90\nc# d\t8\ne:7\nf 0.6\n", "a,b|c# d|e|f"},
		{"word,count\n\"a,\"\"b\",4\n", `word,count|"a,""b"|a,"b`},
		{"    290 123456\n     79 a b\n9,c\n", "123456|a b|c"},
		{"1. a\n2) b\n3: c\n4|d\n", "a|b|c|d"},
		{"a|12\nb 1,200\nc1,200\n", "a|b|c1"},
		{"1,200 a\n900 b\n", "a|b"},
		{"Summer 24,900\nb,800\nc,700\n", "Summer 24|b|c"},
		{"1,a,900\n2,b,800\n", "a|b"},
		{"ab 8237461928374619283746\n", "ab 8237461928374619283746"},
	} {
		want := strings.Split(c.want, "|")
		long := slices.Collect(Passwords(strings.Repeat(c.text, sampledLines)))
		if !slices.Equal(long, slices.Repeat(want, sampledLines)) {
			t.Errorf("%q gives %q, want %q", c.text, long[:len(want)], want)
		}
	}
}

func FuzzAShortListHoldsEachOfItsLines(f *testing.F) {
	f.Add("Summer 2024\n\n11111\ta\n")
	f.Fuzz(func(t *testing.T, text string) {
		lines, entries := strings.Split(text, "\n"), slices.Collect(Passwords(text))
		for _, line := range lines {
			if len(lines) <= sampledLines && slices.Contains(entries, line) != (line != "") {
				t.Errorf("%q gives %q", text, entries)
			}
		}
	})
}
