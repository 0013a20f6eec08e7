// Package hashcost says how much work a new password hash takes. It is internal so
// that this module's tests can make hashes cheap, and no user or other program can.
package hashcost

import "sync/atomic"

var isLowered atomic.Bool

// Argon2 returns the memory in KiB and the number of passes for a new hash.
func Argon2() (memory, passes uint32) {
	if isLowered.Load() {
		return 8, 1
	}
	return 19 * 1024, 2
}

// Lower makes every later hash of this process worthless, and fast. Only tests may call it.
func Lower() { isLowered.Store(true) }
