package verdict

import "testing"

func TestMagnitudes(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{roughly(3), "about 3 (10^0.5)"},
		{roughly(999_600), "about 1 million (10^6.0)"},
		{roughly(2e20), "a 21-digit number (10^20.3)"},
		{roughly(2e17), "an 18-digit number (10^17.3)"},
		{timeSpan(0.9), "under a second"},
		{timeSpan(59.7), "1 minute"},
		{timeSpan(3 * 86400), "3 days"},
		{timeSpan(1e10), "centuries"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
