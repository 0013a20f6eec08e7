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
		absinthe aids arousal autism autistic backside badass barmaid bloomers boned bootie boozy breeder breeding
		bucktooth bulge bulginess bullwhip bush camisole cannabis caress catcall cathouse celibacy celibate chastity
		chokehold choking chubby corset creamed curvy defile defiling depraved depravity deranged deviancy deviant
		douche edging engorge enslave eskimo excretion excretory explicit facial fascism flaccid flogging fondling
		footsie freebase frigidity frigidly gallows garter gigolo gonad groin grope gyration hangover hardcore
		hazing headsman humped hunchback idiocy imbecile impale impotence impotency impotent islamist jockstrap
		junkie kissable kisser knickers laxative licking lubricant lubricate lunacy lustfully lustily lustiness
		lusty maimed mammary manhood mannish massager mating moaner moaning mooned moonshine morphine mutilated
		mutilator naturist negligee neuter nutcase ogle opium ovary overhung pantyhose petted playmate procreate
		procurer prozac pureblood pusher racism ravishing rectal rimmed ritalin romp savage scalping schnapps seduce
		seducing sensually sensuous shaft showgirl skimpily skinhead skintight slit slobbery snuff spinster squirt
		stoning straddle strangle suffocate sultry supremacy swinger thong throbbing tubby unbutton unclad unclothed
		underage underwire undress unisexual unrobed unwomanly valium vaseline violate violator vixen whoopee`)
})

// ForChildren returns the EFF's other words, which must not be changed.
var ForChildren = sync.OnceValue(func() []string { return slices.DeleteFunc(pwgen.EFFWords(), IsUnfitForChildren) })

// IsUnfitForChildren reports whether a word of the EFF's list should not be put before a class.
func IsUnfitForChildren(word string) bool {
	_, isUnfit := slices.BinarySearch(unfit(), word)
	return isUnfit
}
