package vault

// links holds which items of a list belong together. Each index leads to an earlier one of its set, or to itself.
type links []int

// link joins the items that have a key in common.
func link[Item any, Key comparable](items []Item, keys func(Item) []Key) links {
	l := make(links, len(items))
	holders := map[Key]int{}
	for i, item := range items {
		l[i] = i
		for _, key := range keys(item) {
			if holder, isSeen := holders[key]; isSeen {
				l.join(holder, i)
			}
			holders[key] = i
		}
	}
	return l
}

func (l links) join(a, b int) {
	a = l.first(a)
	b = l.first(b)
	l[max(a, b)] = min(a, b)
}

func (l links) first(i int) int {
	for l[i] != i {
		l[i] = l[l[i]]
		i = l[i]
	}
	return i
}

// firsts returns for each item the lowest index in its set.
func (l links) firsts() []int {
	for i := range l {
		l[i] = l.first(i)
	}
	return l
}
