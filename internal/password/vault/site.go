package vault

import (
	_ "embed"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/publicsuffix"

	"github.com/breaker/breaker/internal/slicex"
)

// A site is what an address says. The zero one is none.
type site struct {
	address string // as the manager wrote it, which may hold a secret
	origin  string // scheme, host and port
	host    string // less any www
	domain  string // that was registered; for an app, the one that it is named after
	service string // the same only for the same program on the same host
	kind    siteKind
}

type siteKind int

const (
	machine siteKind = iota // or whatever else does not show that it is one of the others
	website
	app
)

func siteOf(written string) site {
	address, _, _ := strings.Cut(written, ",") // Bitwarden lists several
	if !strings.Contains(address, "://") {
		address = "//" + address
	}
	scheme, rest, _ := strings.Cut(address, "//")
	isApp := strings.HasPrefix(scheme, "android") || strings.HasPrefix(scheme, "iosapp")
	if _, app, hasHash := strings.Cut(rest, "@"); isApp && hasHash {
		address = scheme + "//" + app
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Hostname() == "" {
		return site{}
	}
	s := site{
		address: written,
		origin:  strings.TrimPrefix(scheme+"//", "//") + parsed.Host,
		host:    strings.TrimPrefix(parsed.Hostname(), "www."),
	}
	s.service = strings.ToLower(strings.TrimPrefix(parsed.Host, "www."))
	isWeb := parsed.Scheme == "http" || parsed.Scheme == "https"
	if !isWeb && parsed.Scheme != "" {
		s.service = parsed.Scheme + "://" + s.service
	}
	labels := strings.Split(strings.ToLower(s.host), ".")
	if isApp {
		slices.Reverse(labels)
	}
	s.domain = registered(strings.Join(labels, "."))
	hasNoScheme := parsed.Scheme == "" && s.service == s.domain // shop.example, but not db01.acme.example
	switch {
	case isApp:
		s.kind = app
	case parsed.Port() == "" && (isWeb || hasNoScheme) && !isLocal(s.domain):
		s.kind = website
	}
	return s
}

// isLocal reports whether a domain is that of a home or an office, whose hosts are separate machines.
func isLocal(domain string) bool {
	suffix := domain[strings.LastIndexByte(domain, '.')+1:]
	return slices.Contains([]string{"local", "lan", "home", "internal", "intranet", "corp", "arpa"}, suffix)
}

// registered returns an IP address or a single label whole.
func registered(host string) string {
	if _, err := netip.ParseAddr(host); err == nil {
		return host
	}
	if domain, err := publicsuffix.EffectiveTLDPlusOne(host); err == nil {
		return domain
	}
	return host
}

// brand is "shop" for shop.example.
func (s site) brand() string {
	brand, _, _ := strings.Cut(s.domain, ".")
	return brand
}

// sharedSignIns has a line for each group of domains with one sign-in. See NOTICE.md.
//
//go:embed shared-sign-ins.txt
var sharedSignIns string

// ownSignIns are the groups that Apple's list lacks. One that names a domain of another group joins that group.
const ownSignIns = `google.com youtube.com
microsoft.com xbox.com
atlassian.com atlassian.net bitbucket.org
`

// firstSisters holds for each of those domains the first of its group.
var firstSisters = sync.OnceValue(func() map[string]string {
	lines := strings.Split(strings.ReplaceAll(ownSignIns+sharedSignIns, "www.", ""), "\n")
	groups := slicex.Map(lines, strings.Fields)
	firsts := map[string]string{}
	for i, first := range link(lines, strings.Fields).firsts() {
		for _, domain := range groups[i] {
			firsts[domain] = groups[first][0]
		}
	}
	return firsts
})

// sharedPlaces returns the name of the group of sites that share this one's sign-in, or nothing.
func (s site) sharedPlaces() []string {
	host := strings.ToLower(s.host)
	if s.kind == app {
		host = s.domain
	}
	for host != "" && len(host) >= len(s.domain) {
		if first, ok := firstSisters()[host]; ok {
			return []string{"sisters of " + first}
		}
		_, host, _ = strings.Cut(host, ".")
	}
	return nil
}
