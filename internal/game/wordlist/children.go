package wordlist

import (
	"slices"
	"strings"
	"sync"

	"github.com/breaker/breaker/pkg/pwgen"
)

// unfit holds the EFF's words about sex, drugs, slurs and cruelty, and those that
// would set a class off, in order.
var unfit = sync.OnceValue(func() []string {
	return strings.Fields(`
		absinthe arousal autistic backside badass barmaid bloomers boozy breeder bulge bullwhip cannabis
		caress catcall cathouse celibacy celibate chastity chokehold depraved depravity deviancy
		deviant douche edging engorge enslave eskimo excretion excretory explicit facial fascism flaccid
		flogging fondling footsie frigidity frigidly gallows garter gigolo gonad groin grope gyration hardcore
		humped imbecile impale impotence impotency impotent islamist jockstrap junkie kissable knickers
		laxative licking lubricant lubricate lustfully lustily lustiness lusty maimed mammary manhood
		massager mating moaner moaning morphine mutilated mutilator naturist negligee nutcase ogle opium ovary
		pantyhose playmate procreate prozac pureblood racism ravishing rectal rimmed ritalin seduce seducing
		sensually sensuous showgirl skimpily skinhead slobbery snuff squirt stoning strangle suffocate sultry
		swinger thong throbbing unbutton unclad unclothed underage undress unisexual unrobed valium violator
		vixen`)
})

var childrens = sync.OnceValue(func() []string { return slices.DeleteFunc(pwgen.EFFWords(), IsUnfitForChildren) })

// ForChildren returns the EFF's other words, which must not be changed.
func ForChildren() []string { return childrens() }

// IsUnfitForChildren reports whether a word of the EFF's list should not be put before a class.
func IsUnfitForChildren(word string) bool {
	_, isUnfit := slices.BinarySearch(unfit(), word)
	return isUnfit
}
