package leak

import (
	"math/rand/v2"
	"strings"
)

// A Profile is what a user of the robbed site made public.
type Profile struct {
	FirstName string `json:"first_name"`
	Surname   string `json:"surname"`
	Pet       string `json:"pet"`
	Born      int    `json:"born"`
	Likes     string `json:"likes"`
}

// Name returns both names.
func (p Profile) Name() string { return p.FirstName + " " + p.Surname }

// Handle returns the name by which an attack is aimed at the user.
func (p Profile) Handle() string { return strings.ToLower(p.FirstName) }

// The surnames are invented, so that nobody in a class is meant. Every liking has
// a letter that the recipe swaps.
const (
	firstNames = `Aiko Amara Arlo Bruno Cleo Dara Eli Farah Felix Greta Hugo Idris Ines Jonas Kofi Lena Malik Mei
		Nadia Noor Omar Pablo Priya Quinn Ravi Rosa Sami Tariq Uma Vera Wren Yara Yusuf Zora`
	surnames = `Ashbly Brimly Corvan Dunwik Elbrow Fennik Gorsel Hollin Ivered Jorvel Kestel Larkow Mossop Nettow
		Orlund Pindle Quarle Rookby Sedwin Tarrow Umbery Velmar Wimsey Yarrel`
	pets = `Bagel Beans Biscuit Blinky Bongo Button Clover Crumble Doodle Fudge Gravy Jelly Kiwi Maple Mittens
		Mochi Noodle Nacho Olive Pesto Pixel Pudding Rusty Scout Socks Toffee Tofu Waffles Whisker Ziggy`
	likings = `archery astronomy badminton ballet baskets beetles chess comics dinosaurs drums fossils gardens
		handstands kites magnets manatees netball painting pancakes pottery puzzles robots rockets skating
		spaghetti surfboards theatre volcanoes whales`
	towns    = `Lisbon Nairobi Krakow Dublin Havana Sydney Kyoto Naples Geneva Mumbai Quebec Seville`
	teams    = `Otters Comets Falcons Badgers Pirates Meteors Herons Geckos Wizards Pandas`
	oldWords = `BlueMoon RedKite SkyHigh TeaTime BigWave SnowDay TopHat MintLeaf GoldFish PaperJet`
	sites    = `Pawprint Doodlebox Snackswap Questnest Tunetrail Stickerloop Pixelpond Gigglegram`
)

// deal returns so many of a list's words, in a random order.
func deal(list string, n int, random *rand.Rand) []string {
	words := strings.Fields(list)
	random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return words[:n]
}

func pick[T any](items []T, random *rand.Rand) T { return items[random.IntN(len(items))] }

func newProfiles(random *rand.Rand) []Profile {
	const earliest, span = 1975, 40
	first := deal(firstNames, Users, random)
	last := deal(surnames, Users, random)
	pet := deal(pets, Users, random)
	likes := deal(likings, Users, random)
	profiles := make([]Profile, Users)
	for i := range profiles {
		born := earliest + random.IntN(span)
		profiles[i] = Profile{FirstName: first[i], Surname: last[i], Pet: pet[i], Born: born, Likes: likes[i]}
	}
	return profiles
}
