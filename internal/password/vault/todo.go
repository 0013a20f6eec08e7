package vault

import (
	"cmp"
	"maps"
	"slices"
)

// A Todo is an audit in the order of harm. Each account stands in it once.
type Todo struct {
	Shared   [][]Finding // the accounts of each password, the widest first
	Weak     []Finding   // or breached
	Similar  [][]Finding // accounts that otherwise pass
	Passable []Finding   // the others that are not strong, such as every PIN that passes
	Fine     int         // the rest, which are strong

	Accounts, SharedAccounts, SimilarAccounts int
	Repeats                                   int // further rows of those accounts
}

// ToChange returns how many accounts need a new password.
func (t Todo) ToChange() int { return t.SharedAccounts + len(t.Weak) }

// Todo sorts the findings.
func (a Audit) Todo() Todo {
	var t Todo
	shared := map[int][]Finding{}
	similar := map[int][]Finding{}
	for _, f := range a.Findings {
		switch {
		case f.IsRepeat:
			t.Repeats++
		case f.ReuseGroup > 0:
			shared[f.ReuseGroup] = append(shared[f.ReuseGroup], f)
			t.SharedAccounts++
		case f.Weak || f.IsBreached():
			t.Weak = append(t.Weak, f)
		case f.SimilarGroup > 0:
			similar[f.SimilarGroup] = append(similar[f.SimilarGroup], f)
			t.SimilarAccounts++
		case !f.Strong:
			t.Passable = append(t.Passable, f)
		default:
			t.Fine++
		}
	}
	t.Accounts = len(a.Findings) - t.Repeats
	t.Shared = widestFirst(shared)
	t.Similar = widestFirst(similar)
	return t
}

func widestFirst(groups map[int][]Finding) [][]Finding {
	return slices.SortedFunc(maps.Values(groups), func(a, b []Finding) int {
		return cmp.Or(len(b)-len(a), worstFirst(a[0], b[0]))
	})
}

// Relatives returns for each similar group an account in it that has to be changed anyway, if there is one.
func (a Audit) Relatives() map[int]Finding {
	relatives := map[int]Finding{}
	for _, f := range slices.Backward(a.Findings) {
		if f.SimilarGroup > 0 && f.severity() > 1 {
			relatives[f.SimilarGroup] = f
		}
	}
	return relatives
}
