// Package e2e tests the real binary on Linux, with real stores and terminals. The
// scenarios in testdata/script are run from here. The build tag slow adds Chromium,
// an SSH server and the largest inputs.
package e2e
