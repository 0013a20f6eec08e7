// Package proptest runs property tests from a fixed seed, so that every run of
// the suite tries the same cases. Pass -rapid.seed to try others.
package proptest

import (
	"flag"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

// Check is [rapid.Check] with a seed.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		setFlag(t, "rapid.seed", "892")
	}
	rapid.Check(t, property)
}

// CheckFew is [Check] for a property so slow that only a few cases are tried.
func CheckFew(t *testing.T, cases int, property func(*rapid.T)) {
	t.Helper()
	defer setFlag(t, "rapid.checks", flag.Lookup("rapid.checks").Value.String())
	setFlag(t, "rapid.checks", strconv.Itoa(cases))
	Check(t, property)
}

// setFlag is the only way in which rapid can be configured.
func setFlag(t *testing.T, name, value string) {
	if err := flag.Set(name, value); err != nil {
		t.Fatal(err)
	}
}
