//go:build testbuild

package main

import (
	"os"
	"time"

	"github.com/breaker/breaker/internal/hashcost"
)

// init prepares the binary that the end-to-end tests build. Its hashes are cheap, and
// its clock is ahead by the duration in TEST_CLOCK_AHEAD. No release has this file.
func init() {
	hashcost.Lower()
	ahead, _ := time.ParseDuration(os.Getenv("TEST_CLOCK_AHEAD")) // none is 0
	now = func() time.Time { return time.Now().Add(ahead) }
}
