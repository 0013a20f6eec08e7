package leak

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/game/wordlist"
)

// A secret is a password with the hint that its owner left, which is spelt as the
// password is. The hints are what make a choice of attack more than luck.
type secret struct {
	password, hint string
	byChance       bool
}

// A habit makes a person's password.
type habit func(Profile, *rand.Rand) secret

// The last of habits is shared by two users. Their costs are tuned together: the
// cheapest attacks on all leave room for about one large mistake.
func habits() []habit {
	return []habit{
		veryCommon, petAndYear, disguisedLiking, threeKeys, commonAndMore, disguisedWord, wordAndNumber,
	}
}

func veryCommon(_ Profile, random *rand.Rand) secret {
	const first, last = 2, 30 // the first two are known to every player
	hints := []string{"the same as everybody's", "my very first thought"}
	return secret{password: pick(commonPasswords()[first:last], random), hint: pick(hints, random)}
}

func petAndYear(p Profile, _ *rand.Rand) secret {
	year := strconv.Itoa(p.Born)
	if isLeftByRecipe(strings.ToLower(p.Pet)) {
		return secret{password: p.FirstName + year, hint: "Me + when I was born"}
	}
	return secret{password: p.Pet + year, hint: "My pet + my birth year"}
}

func disguisedLiking(p Profile, random *rand.Rand) secret {
	return withNumber(Recipe, p.Likes, "what i like", random)
}

// threeKeys has no vowel, and so spells no rude word. Its last letter tells a capital from the recipe.
func threeKeys(_ Profile, random *rand.Rand) secret {
	var keys []byte
	for _, choices := range []string{"BCDGHJLMNPQRVWZ", "2345678", "st"} {
		keys = append(keys, pick([]byte(choices), random))
	}
	return secret{password: string(keys), hint: "Just three keys"}
}

func commonAndMore(_ Profile, random *rand.Rand) secret {
	const likeliest = 300
	words := slices.DeleteFunc(slices.Clone(commonPasswords()[:likeliest]), func(password string) bool {
		return strings.ContainsAny(password, "0123456789") || isLeftByRecipe(password)
	})
	s := withNumber(Capital, pick(words, random), "", random)
	s.hint = "A popular one + more"
	return s
}

func disguisedWord(_ Profile, random *rand.Rand) secret {
	const shortest = 8 // that the recipe takes
	words := slices.DeleteFunc(slices.Clone(dictionary()), func(word string) bool {
		return len(word) < shortest || isLeftByRecipe(word)
	})
	return withNumber(Recipe, pick(words, random), "some word", random)
}

func wordAndNumber(_ Profile, random *rand.Rand) secret {
	words := slices.DeleteFunc(slices.Clone(dictionary()), isLeftByRecipe)
	return withNumber(Capital, pick(words, random), "some word", random)
}

// isLeftByRecipe reports whether both changes spell a word alike, so that the wrong one would open it.
func isLeftByRecipe(word string) bool { return Recipe.apply(word) == Capital.apply(word) }

// withNumber leaves out the numbers at which a class would giggle.
func withNumber(change Change, word, hint string, random *rand.Rand) secret {
	s := secret{password: change.apply(word)}
	if hint != "" {
		s.hint = change.apply(hint)
	}
	if random.IntN(3) == 0 {
		s.password += strconv.Itoa(1990 + random.IntN(36))
		s.hint += " + a year"
		return s
	}
	s.password += strconv.Itoa(1 + random.IntN(65))
	s.hint += " + my shirt no."
	return s
}

func passphrase(_ Profile, random *rand.Rand) secret {
	words := make([]string, 6)
	for i := range words {
		words[i] = pick(wordlist.ForChildren(), random)
	}
	return secret{password: strings.Join(words, "-"), hint: "dice chose six words", byChance: true}
}

func jumble(_ Profile, random *rand.Rand) secret {
	const characters = "bcdfghjkmnpqrstvwxzBCDFGHJKLMNPQRSTVWXZ23456789"
	password := make([]byte, 20)
	for i := range password {
		password[i] = pick([]byte(characters), random)
	}
	return secret{password: string(password), hint: "ask my password manager", byChance: true}
}
