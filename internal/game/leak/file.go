package leak

import (
	"crypto/sha256"
	"math/rand/v2"
)

// A File is a leak as it was made up, with its passwords. Its JSON form is part of the store's format.
type File struct {
	Site  string `json:"site"`
	Users []User `json:"users"`
}

// A User is one line of a [File].
type User struct {
	Profile
	Password string `json:"password"`
	Hint     string `json:"hint"`
	ByChance bool   `json:"by_chance"`
}

// A State is what the attacks so far have come to. Its JSON form is part of the store's format.
type State struct {
	Moves    []string   `json:"moves"`
	Spent    int        `json:"spent"`
	Openings []*Opening `json:"openings"` // of each user
}

// MakeUp returns a file, which is the same for the same randomness.
func MakeUp(random *rand.Rand) File {
	file := File{Site: deal(sites, 1, random)[0]}
	all := append(habits(), nil, passphrase, jumble)
	for i, profile := range newProfiles(random) {
		var s secret
		if all[i] == nil {
			s = secret{password: file.Users[i-1].Password, hint: "copied from a friend"}
		} else {
			s = all[i](profile, random)
		}
		file.Users = append(
			file.Users,
			User{Profile: profile, Password: s.password, Hint: s.hint, ByChance: s.byChance},
		)
	}
	random.Shuffle(Users, func(i, j int) { file.Users[i], file.Users[j] = file.Users[j], file.Users[i] })
	return file
}

// Open returns the game on a file, at a state. The zero State is its start.
func Open(file File, state State) (*Leak, error) {
	l := &Leak{site: file.Site, left: Budget - state.Spent}
	for i, user := range file.Users {
		a := account{Profile: user.Profile, hash: sha256.Sum256([]byte(user.Password))}
		a.secret = secret{password: user.Password, hint: user.Hint, byChance: user.ByChance}
		if i < len(state.Openings) {
			a.opening = state.Openings[i]
		}
		l.accounts = append(l.accounts, a)
		l.profiles = append(l.profiles, a.words()...)
	}
	for _, move := range state.Moves {
		attack, err := Parse(move)
		if err != nil {
			return nil, err
		}
		l.run = append(l.run, attack)
	}
	return l, nil
}

// State returns what [Open] needs to go on from here.
func (l *Leak) State() State {
	state := State{Spent: Budget - l.left}
	for _, attack := range l.run {
		state.Moves = append(state.Moves, attack.String())
	}
	for _, a := range l.accounts {
		state.Openings = append(state.Openings, a.opening)
	}
	return state
}
