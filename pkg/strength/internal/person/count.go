package person

import "math"

// Count makes a model of each habit from its examples.
func Count(habits [][]string) Models {
	models := make([]byte, cells*len(habits))
	for i, examples := range habits {
		for cell, share := range shares(examples) {
			units := math.Round(-math.Log2(share) * unitsPerBit)
			models[cell*len(habits)+i] = byte(min(units, math.MaxUint8))
		}
	}
	return Models(models)
}

// shares returns the probability in each cell of one model.
func shares(examples []string) []float64 {
	ofClass, ofChar := counts{}, counts{}
	for _, example := range examples {
		past := newHistory()
		for _, r := range example {
			s := past.next(r)
			ofClass.add(classContexts(s), s.class)
			ofChar.add(charContexts(s), s.char)
		}
	}
	var classSizes [classes]int
	for char := range len(chars) {
		classSizes[classOf(char)]++
	}
	model := make([]float64, 0, cells)
	for row := range classRows {
		for class := range classes {
			model = append(model, ofClass.share(classContexts(step{classRow: row}), class, classes))
		}
	}
	for row := range charRows {
		for char := range len(chars) {
			s := step{charRow: row, char: char}
			model = append(model, ofChar.share(charContexts(s), char, classSizes[classOf(char)]))
		}
	}
	return model
}

// A context is the latest part of a history, of so many characters.
type context struct{ length, row, class int }

// classContexts returns those that predict a step's class, shortest first.
func classContexts(s step) (all []context) {
	for rows := 1; rows <= classRows; rows *= classes {
		all = append(all, context{length: len(all), row: s.classRow % rows})
	}
	return all
}

// charContexts returns those that predict a step's character within its class, shortest first.
func charContexts(s step) []context {
	class := classOf(s.char)
	return []context{{0, 0, class}, {1, s.charRow % contexts, class}, {2, s.charRow, class}}
}

// counts holds how often each outcome has followed each context.
type counts map[context]map[int]float64

func (c counts) add(contexts []context, outcome int) {
	for _, context := range contexts {
		if c[context] == nil {
			c[context] = map[int]float64{}
		}
		c[context][outcome]++
	}
}

// share returns the probability of one of so many outcomes, with Witten-Bell smoothing: the more
// different outcomes a context has had, the more it leans on the next shorter one.
func (c counts) share(contexts []context, outcome, outcomes int) float64 {
	share := 1 / float64(outcomes)
	for _, context := range contexts {
		total := 0.0
		for _, count := range c[context] {
			total += count
		}
		if different := float64(len(c[context])); different > 0 {
			share = (c[context][outcome] + different*share) / (total + different)
		}
	}
	return share
}
