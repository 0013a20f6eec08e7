package httpx

import (
	"net/http"
	"net/url"
	"strings"
)

// Several sites may take turns at one address, as a teacher's classes do, and several people may take
// turns at one browser. So each page names its owner: the site and the viewer for whom it was drawn.
// Its forms send that back, and so does its refresh.

const (
	ownerField    = "for"
	refreshHeader = "Breaker-Refresh"
	// lastSiteCookie starts the name of the cookie, one for each port, that holds the last site's ID.
	lastSiteCookie = "breaker-at-"
)

// A Viewer is the person for whom a page is drawn. Without an ID and a name, it is a stranger.
type Viewer struct {
	ID    string // goes into the page's owner, so that its forms act for nobody else
	Name  string // for the header, which then has a Logout button too
	Site  string // names the site in the header; may be empty
	Links []Link // for the header
	Home  string // the label of a link to /, if that is not the menu
}

// A Link is a label and where it leads.
type Link struct{ Label, Path string }

// owner returns the site's ID and the viewer's, for a page that is drawn now.
func (r *Request) owner() string { return r.server.id + "." + r.Viewer.ID }

// sentOwner returns the owner of the page from which the request came. Most links name none.
func (r *Request) sentOwner() string {
	switch {
	case r.IsPost():
		return r.Field(ownerField)
	case r.IsRefresh():
		return r.Header.Get(refreshHeader)
	}
	return r.Query(ownerField)
}

// IsRefresh reports whether a page is updating itself, with nobody doing anything.
func (r *Request) IsRefresh() bool { return r.Header.Get(refreshHeader) != "" }

// IsForAnotherSite reports whether the request comes from a page of a site that had this address earlier.
func (r *Request) IsForAnotherSite() bool {
	site, _, hasOwner := strings.Cut(r.sentOwner(), ".")
	return hasOwner && site != r.server.id
}

// IsForSomeoneElse reports whether the request comes from a page that was drawn for another viewer.
func (r *Request) IsForSomeoneElse() bool {
	sent := r.sentOwner()
	return (r.IsPost() || strings.Contains(sent, ".")) && sent != r.owner()
}

// ForgetLastSite reports whether the browser was last used for another site at this address. If so, the answer
// removes that site's cookie, so that whoever signed in there is not let in when its turn comes again.
// The browser counts as this site's once the [Request.Viewer] has a name.
func (r *Request) ForgetLastSite() (hasChanged bool) {
	name := lastSiteCookie + (&url.URL{Host: r.Host}).Port()
	last, err := r.Request.Cookie(name)
	if err == nil && last.Value == r.server.id {
		return false
	}
	if err != nil || r.Viewer.Name != "" {
		r.setCookie(name, r.server.id)
	}
	if err != nil {
		return false
	}
	r.setCookie(cookiePrefix+last.Value, "")
	return true
}

// setCookie adds to the answer a cookie that ends with the browser, because school computers
// are shared. An empty value removes it.
func (r *Request) setCookie(name, value string) {
	cookie := &http.Cookie{
		Name:     name,
		Value:    value,
		Path:     "/",
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
		Secure:   r.TLS != nil,
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(r.response, cookie)
}
