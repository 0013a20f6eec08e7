// Package schoolday holds one test: a random day of two classes, with namesakes, shared devices and
// stale tabs, played through the real desk, the real pupils' site and real stores.
package schoolday
