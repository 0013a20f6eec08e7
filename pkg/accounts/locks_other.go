//go:build !unix

package accounts

// lockFolder is needless where a file that is open cannot be moved.
func lockFolder(string) (unlock func(), err error) { return func() {}, nil }

// logIsHeldForAnother is never true where a store that is open cannot be removed.
func logIsHeldForAnother(string) bool { return false }
