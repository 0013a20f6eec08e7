package vault

import (
	"cmp"
	"slices"
	"strings"
)

// user is whom an entry signs in.
func (e entry) user() string { return cmp.Or(e.username, e.email) }

// isPIN reports whether the password is for a card, a phone or a door, which allow few tries.
func (e entry) isPIN() bool {
	const longest = 6
	hasAddress := e.site.host != "" && e.site.kind != app
	return len(e.password) <= longest && strings.Trim(e.password, "0123456789") == "" && !hasAddress
}

// builtInUsers come with a machine, so that each machine has its own of that name.
var builtInUsers = []string{
	"root", "admin", "administrator", "administrateur", "administrador", "sysadmin", "superuser", "supervisor",
	"user", "guest", "default", "operator", "manager", "support", "service", "test", "backup", "deploy",
	"pi", "ubuntu", "debian", "centos", "ec2-user", "vagrant", "ubnt", "cisco", "git",
	"sa", "sys", "system", "postgres", "mysql", "oracle", "elastic",
}

// places returns where the entry's user and password make one account. Two rows with no
// place in common are two accounts, which is the cautious answer: they then count as reuse.
func (e entry) places() []string {
	user := strings.ToLower(e.user())
	isBuiltIn := slices.Contains(builtInUsers, user[strings.LastIndexByte(user, '\\')+1:]) // as in ACME\admin
	switch {
	case e.site.host == "":
		return nil
	case e.site.kind == machine, isBuiltIn:
		return []string{e.site.service}
	}
	places := []string{e.site.service, e.site.domain}
	return append(places, e.site.sharedPlaces()...)
}

// A signIn is what two rows must share to be one account.
type signIn struct{ user, password, place string }

// firstRows returns for each entry the first one of its account.
func firstRows(entries []entry) []int {
	users := map[signIn]string{}   // for a twin row that names none
	domains := map[signIn]string{} // by brand, since the app com.shop may be that of shop.de
	for _, e := range slices.Backward(entries) {
		user := strings.ToLower(e.user())
		for _, place := range e.places() {
			twin := signIn{password: e.password, place: place}
			users[twin] = cmp.Or(user, users[twin])
		}
		if e.site.kind == website && slices.Contains(e.places(), e.site.domain) {
			domains[signIn{user, e.password, e.site.brand()}] = e.site.domain
		}
	}
	return link(entries, func(e entry) (signIns []signIn) {
		user := strings.ToLower(e.user())
		places := e.places()
		for _, place := range places {
			user = cmp.Or(user, users[signIn{password: e.password, place: place}])
		}
		if domain, ok := domains[signIn{user, e.password, e.site.brand()}]; ok && e.site.kind == app {
			places = append(places, domain)
		}
		for _, place := range places {
			signIns = append(signIns, signIn{user, e.password, place})
		}
		return signIns
	}).firsts()
}
