// Package proptest runs property tests from a fixed seed, so that every run of
// the suite tries the same cases. Pass -rapid.seed to try others.
package proptest

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Check is [rapid.Check] with a seed.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("892"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}
