package vault

// groups numbers the accounts that have the same password, and those that have nearly the same.
// A PIN is in no group.
func groups(entries []entry, firstRow []int) (reuse, similar []int) {
	l := link(entries, func(e entry) []string {
		if e.isPIN() {
			return nil
		}
		return []string{e.password}
	})
	isOtherAccount := func(a, b int) bool { return firstRow[a] != firstRow[b] }
	reuse = number(l.firsts(), isOtherAccount)
	linkCores(entries, l)
	similar = number(l.firsts(), func(a, b int) bool {
		return isOtherAccount(a, b) && entries[a].password != entries[b].password
	})
	return reuse, similar
}

// number counts, in order of appearance, the sets in which an item differs from the first.
// It returns the number of each item's set, or 0.
func number(firsts []int, differ func(a, b int) bool) []int {
	isGroup := make([]bool, len(firsts))
	for i, first := range firsts {
		if differ(i, first) {
			isGroup[first] = true
		}
	}
	numbers := make([]int, len(firsts))
	count := 0
	for i, first := range firsts {
		if isGroup[i] {
			count++
			numbers[i] = count
		}
		numbers[i] = numbers[first]
	}
	return numbers
}
