package breaker

import "slices"

const (
	// greedyWork bounds the letters compared at each depth of the greedy tree.
	greedyWork = 4_000_000
	// greedyDepth is where the tree gives up on lists that no guess splits well.
	greedyDepth = 32
)

// greedy plays, at every turn, the guess that leaves the fewest candidates on
// average. Its choice depends on the candidates alone, so a later call follows
// the tree that an earlier one measured.
func (b *Board) greedy(candidates []int, depth int) strategy {
	n := len(candidates)
	if n <= 2 || depth > greedyDepth {
		return oneByOne(n, candidates[0])
	}
	plan := strategy{total: n, worst: 1, guess: b.bestSplitter(candidates)}
	groups := make([][]int, b.Length()+1)
	for _, secret := range candidates {
		if secret != plan.guess {
			count := common(b.traits[plan.guess], b.traits[secret])
			groups[count] = append(groups[count], secret)
		}
	}
	for _, group := range groups {
		if len(group) == n-1 && slices.Contains(candidates, plan.guess) { // even the best guess tells none apart
			return oneByOne(n, plan.guess)
		}
		if len(group) > 0 {
			rest := b.greedy(group, depth+1)
			plan.total += rest.total
			plan.worst = max(plan.worst, rest.worst+1)
		}
	}
	return plan
}

// oneByOne is the strategy of trying n candidates in turn.
func oneByOne(n, first int) strategy {
	return strategy{total: n * (n + 1) / 2, worst: n, guess: first}
}

// bestSplitter tries an even sample of the candidates, then of all words.
func (b *Board) bestSplitter(candidates []int) int {
	sample := max(greedyWork/(len(b.words)*b.Length()), 1)
	var guesses []int
	for i := 0; i < len(candidates); i += 1 + len(candidates)/sample {
		guesses = append(guesses, candidates[i])
	}
	for i := 0; i < len(b.words); i += 1 + len(b.words)/sample {
		guesses = append(guesses, i)
	}

	best := 0
	fewest := -1
	for _, guess := range guesses {
		sizes := make([]int, b.Length()+1)
		left := 0 // the sum of the squares of sizes
		for _, secret := range candidates {
			if secret != guess {
				count := common(b.traits[guess], b.traits[secret])
				left += 2*sizes[count] + 1
				sizes[count]++
			}
		}
		if fewest < 0 || left < fewest {
			best = guess
			fewest = left
		}
	}
	return best
}
