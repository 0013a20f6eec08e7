package breach

import (
	"crypto/sha1"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// leaked returns the sorted lines for the passwords "1" to n, each seen as often as it says.
func leaked(n int) (lines []string) {
	for i := 1; i <= n; i++ {
		lines = append(lines, fmt.Sprintf("%X:%d", sha1.Sum([]byte(strconv.Itoa(i))), i))
	}
	slices.Sort(lines)
	return lines
}

func open(tb testing.TB, text string) (*List, error) {
	path := filepath.Join(tb.TempDir(), "pwned.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	f, err := Open(path)
	if err == nil {
		tb.Cleanup(func() { _ = f.Close() })
	}
	return f, err
}

func TestEveryLineIsFoundAndNothingElse(t *testing.T) {
	for _, n := range []int{1, 2, 23, 24, 25, 3000} {
		lines := leaked(n)
		var crowd []string // before all others, so that hashes are not spread evenly
		for i := range 2 * n {
			crowd = append(crowd, fmt.Sprintf("%040X:1", i))
		}
		for shape, text := range map[string]string{
			"LF": strings.Join(lines, "\n") + "\n", "no last end": strings.Join(lines, "\n"),
			"lower case":    strings.ToLower(strings.Join(lines, "\n")),
			"CRLF and BOMs": "\ufeff" + strings.Join(lines, "\r\n\ufeff") + "\r\n\r\n",
			"uneven":        strings.Join(append(crowd, lines...), "\n"),
		} {
			f, err := open(t, text)
			if err != nil {
				t.Fatalf("%d lines, %s: %+v, %v", n, shape, f, err)
			}
			for i := 1; i <= 2*n; i++ {
				want := map[bool]int{true: i}[i <= n]
				if got, err := f.Count(strconv.Itoa(i)); got != want || err != nil {
					t.Fatalf("%d lines, %s: %d was seen %d times, %v", n, shape, i, got, err)
				}
			}
		}
	}
}

func TestAFileOfAnotherShapeIsRefused(t *testing.T) {
	lines := leaked(20_000)
	byCount := slices.Clone(lines)
	// Long stretches stay in hash order.
	slices.SortStableFunc(byCount, func(a, b string) int { return len(b) - len(a) })
	for _, c := range []struct {
		text string
		want error
	}{
		{"", errShape},
		{"password\n123456\n", errShape},
		{lines[0][5:] + "\n", errShape}, // one answer of the range service
		{strings.Repeat("x", 5000), errShape},
		{lines[0][8:] + "\n", errNTLM},
		{lines[1] + "\n" + lines[0] + "\n", errOrder},
		{strings.Join(byCount, "\n"), errOrder},
		{strings.Join(lines, "\n") + "\n" + strings.Join(lines, "\n"), errOrder},
		{strings.Join(lines, "\n") + "\nFFFFF", errShape},
	} {
		if _, err := open(t, c.text); !errors.Is(err, c.want) {
			t.Errorf("%.50q: got %v, want %v", c.text, err, c.want)
		}
	}
}

func FuzzASearchEnds(f *testing.F) {
	f.Add(strings.Join(leaked(40), "\n"), "7")
	f.Fuzz(func(t *testing.T, text, password string) {
		file, err := open(t, text)
		if err != nil {
			return
		}
		count, _ := file.Count(password)
		hash := fmt.Sprintf("%X", sha1.Sum([]byte(password)))
		if count > 0 && !strings.Contains(strings.ToUpper(text), hash) {
			t.Fatal("found what is not there")
		}
	})
}

func TestAListThatIsNotWholeNeverSaysNotBreached(t *testing.T) {
	const n = 20_000
	lines := leaked(n)
	for name, c := range map[string]struct {
		lines       []string
		least, most int
	}{
		"whole":         {lines, 0, 0},
		"cut at 98.5%":  {lines[:n*985/1000], 500, 550},
		"with no fifth": {slices.Concat(lines[:n*2/5], lines[n*3/5:]), 150, 250},
	} {
		f, err := open(t, strings.Join(c.lines, "\n"))
		if err != nil {
			t.Fatal(err)
		}
		refused := 0
		for i := n - 500; i < n+500; i++ {
			count, err := f.Count(strconv.Itoa(i))
			if errors.Is(err, ErrUnusable) {
				refused++
			} else if i <= n && count == 0 {
				t.Errorf("%s: %d is not breached", name, i)
			}
		}
		if refused < c.least || refused > c.most {
			t.Errorf("%s: %d lookups were refused", name, refused)
		}
	}
}

func TestTheDownloadersFolder(t *testing.T) {
	folder := t.TempDir()
	if _, err := Open(folder); !errors.Is(err, errNoRanges) {
		t.Errorf("an empty folder gives %v", err)
	}
	write := func(password, text string) {
		name := fmt.Sprintf("%.5s.txt", fmt.Sprintf("%X", sha1.Sum([]byte(password))))
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var cutShort strings.Builder
	for i := range 500 {
		fmt.Fprintf(&cutShort, "%035X:1\r\n", i)
	}
	write("1", "\ufeff"+leaked(1)[0][5:]+"\r\n")
	write("unseen", leaked(1)[0][5:])
	write("cut", cutShort.String())
	f, err := Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	for _, c := range []struct {
		password string
		count    int
		err      error
	}{{"1", 1, nil}, {"unseen", 0, nil}, {"missing", 0, errGap}, {"cut", 0, errGap}} {
		if count, err := f.Count(c.password); count != c.count || !errors.Is(err, c.err) {
			t.Errorf("%s: seen %d times: %v", c.password, count, err)
		}
	}
	write("ntlm", leaked(1)[0][13:])
	if _, err := f.Count("ntlm"); !errors.Is(err, errNTLM) {
		t.Errorf("got %v", err)
	}
}
