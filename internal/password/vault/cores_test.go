package vault

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/testutil/fixture"
)

func similarGroups(passwords ...string) []int {
	entries := slicex.Map(passwords, func(password string) entry { return entry{password: password} })
	_, similar := groups(entries, firstRows(entries))
	return similar
}

func TestOneCoreMakesThreePairs(t *testing.T) {
	x := fixture.Must(read(fixture.Read(t, "testdata/vault-traps/one-core.csv")))
	if got := similarGroups(x.passwords...); !slices.Equal(got, []int{1, 1, 2, 2, 3, 3}) {
		t.Errorf("got %v", got)
	}
}

func TestAShortCoreIsFoundBesideTheSitesName(t *testing.T) {
	entries := []entry{
		{password: "Kx7!mQp2-amazon", site: siteOf("www.amazon.example")},
		{password: "TMobile_Kx7!mQp2", name: "TMobile"},
		{password: "ebay1", name: "eBay"}, {password: "etsy1", name: "Etsy"},
	}
	if _, similar := groups(entries, firstRows(entries)); !slices.Equal(similar, []int{1, 1, 0, 0}) {
		t.Errorf("got %v", similar)
	}
}

func TestWhatIsNearlyTheSame(t *testing.T) {
	for pair, want := range map[string]bool{
		"Summer2023! summer2024":                          true,
		"Zq8#Asana#Wm41x Zq8#Slack#Wm41x":                 true,
		"ebayKp7vQz2Lw9xT Kp7vQz2Lw9xT-bankofamerica":     true,
		"t-mobile-Kx7!mQp2vR ebay-Kx7!mQp2vR":             true,
		"huKx7!mQp2vRlu ziKx7!mQp2vRow":                   true,
		"hulred-fox-den zilred-fox-den":                   true,
		"red-fox-den-amazon red-fox-den":                  true,
		"8361940572-amazon 8361940572-ebay":               true,
		"purple-monkey-dish-amazon purple-monkey-dish-hp": true,
		"83920174650192837465 83920174650192837466":       true,
		"}%~;^<&|?*#{@]$+1 }%~;^<&|?*#{@]$+2":             true,
		"Straßenbahn STRASSENBAHN":                        true,

		"Zq8Wm4x-hulu Zq8Wm4x-figma":                            false,
		"reaction2024 relation2024":                             false,
		"running123456 jumping123456":                           false,
		"a83619405 a27450918":                                   false,
		"}%~;^<&|123 ?*#{@]$+123":                               false,
		"stable tables":                                         false,
		"aghast-royal-salutary-rug kooky-boat-royal-salutary":   false,
		"7294 7294!":                                            false,
		"?!?!?! #$#$#$":                                         false,
		"дорогамоя дорогтвоя":                                   false,
		"8361940572836194 8361940572830275":                     false,
		"albatrossthigharenacurse albatrossstrictmascotfrom":    false,
		"strict-credible-arena-from strict-credible-tidy-thigh": false,
	} {
		if got := similarGroups(strings.Fields(pair)...)[0] > 0; got != want {
			t.Errorf("%s: got %v", pair, got)
		}
	}
}

func TestAHugeVaultNeedsLongerCoresAndShorterRings(t *testing.T) {
	passwords := []string{"Zq8Wm41x-hulu", "Zq8Wm41x-figma", "Kx7mQp2vR-hulu", "Kx7mQp2vR-figma"}
	long := strings.Repeat("Kp7vQz2Lw9xT", 70)
	passwords = append(passwords, long+"a", long+"b", long+"b!")
	for i := range 10_000 {
		passwords = append(passwords, fmt.Sprint(i))
	}
	if got := similarGroups(passwords...)[:7]; !slices.Equal(got, []int{0, 0, 1, 1, 0, 2, 2}) {
		t.Errorf("got %v", got)
	}
}

func TestSortingFindsWhatComparingEveryPairDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		passwords := rapid.SliceOfN(rapid.StringMatching(`a{0,9}[abя-]{1,24}`), 2, 30).Draw(t, "passwords")
		want := link(passwords, func(password string) []string { return []string{password} })
		for i := range passwords {
			for j := range i {
				if similarGroups(passwords[i], passwords[j])[0] > 0 {
					want.join(i, j)
				}
			}
		}
		entries := slicex.Map(passwords, func(password string) entry { return entry{password: password} })
		got := link(passwords, func(password string) []string { return []string{password} })
		linkCores(entries, got)
		if !slices.Equal(got.firsts(), want.firsts()) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestAHugePasswordIsNotTakenApart(t *testing.T) {
	huge := strings.Repeat("\ufdfa", maxFolded)
	if fold(huge) != huge || similarGroups(huge, huge+"!")[0] > 0 {
		t.Error("it was folded or compared")
	}
}
