// Package e2e tests the real binary on Linux, with real stores, terminals and
// an SSH server. The scenarios in testdata/script are run from here.
package e2e
