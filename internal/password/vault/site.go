package vault

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/publicsuffix"
)

// A site is what is kept of an address, whose rest may hold a secret. The zero one is none.
type site struct {
	origin string // scheme, host and port
	host   string // less any www
	domain string // that was registered; for an app, the one that it is named after
	isApp  bool
}

func siteOf(address string) site {
	address, _, _ = strings.Cut(address, ",") // Bitwarden lists several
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
		origin: strings.TrimPrefix(scheme+"//", "//") + parsed.Host,
		host:   strings.TrimPrefix(parsed.Hostname(), "www."),
		isApp:  isApp,
	}
	labels := strings.Split(strings.ToLower(s.host), ".")
	if isApp {
		slices.Reverse(labels)
	}
	s.domain = registered(strings.Join(labels, "."))
	return s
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
