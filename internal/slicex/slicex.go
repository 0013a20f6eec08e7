// Package slicex has what the standard package slices lacks.
package slicex

// Map converts every item of a list. The result is never nil, so that JSON shows [] for none.
func Map[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// Count returns how many items of a list match.
func Count[T any](list []T, matches func(T) bool) (n int) {
	for _, item := range list {
		if matches(item) {
			n++
		}
	}
	return n
}
