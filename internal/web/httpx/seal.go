package httpx

import (
	"bytes"
	"crypto/rand"
	"encoding/base64"
	"net/http"
	"net/netip"
	"net/url"
	"time"

	"golang.org/x/crypto/nacl/box"

	"github.com/breaker/breaker/internal/prose"
)

// Over plain HTTP, a form with a password travels in a NaCl box, and so does a page that answers
// it. seal.js is the other side. For each sending it fetches a challenge, which is a public key
// that the server has just made, and forgets at its first use. So a recorded form cannot be
// opened later, nor sent again.

const (
	sealPath   = "/seal"
	sealField  = "sealed"
	sealedType = "application/x-sealed"
	keySize    = 32
	nonceSize  = 24
	// padTo hides the length of a page. seal.js hides that of a form.
	padTo = 4096

	maxChallenges     = 50_000
	challengeLifetime = 2 * time.Minute
)

var (
	errSealSpent = prose.NewError(prose.Conflict, "Please send that again",
		"That form had been sent before, or took too long. Nothing was done, and it cost no try.")
	errUnsealed = prose.NewError(prose.Forbidden, "This needs JavaScript",
		"Without it, others on the network could read the password. Nothing was done, and it cost no try.")
)

// A challengeKey names a challenge, which is good only for the address that fetched it.
type challengeKey struct {
	public  [keySize]byte
	address netip.Addr
}

func (s *Server) giveChallenge(w http.ResponseWriter, raw *http.Request) {
	public, private, _ := box.GenerateKey(rand.Reader) // crypto/rand never fails
	s.challenges.Add(challengeKey{*public, parseAddress(raw.RemoteAddr)}, private)
	_, _ = w.Write(public[:])
}

// unseal puts what a sealed form holds in the place of the request's fields. Its one field is
// the challenge, the sender's public key, a nonce and the box, in base64.
func (r *Request) unseal() error {
	sealed, err := base64.StdEncoding.DecodeString(r.Field(sealField))
	if err != nil || len(sealed) < 2*keySize+nonceSize {
		return ErrBadForm
	}
	challenge := challengeKey{[keySize]byte(sealed), r.Address()}
	sender := [keySize]byte(sealed[keySize:])
	nonce := [nonceSize]byte(sealed[2*keySize:])
	private, isKnown := r.server.challenges.Peek(challenge)
	if !isKnown || !r.server.challenges.Remove(challenge) { // of two at once, only one removes it
		return errSealSpent
	}
	shared := new([keySize]byte)
	box.Precompute(shared, &sender, private)
	fields, isWhole := box.OpenAfterPrecomputation(nil, sealed[2*keySize+nonceSize:], &nonce, shared)
	if r.PostForm, err = url.ParseQuery(string(fields)); err != nil || !isWhole {
		return ErrBadForm
	}
	r.sealKey = shared
	return nil
}

// sealPage returns a nonce and the box, for the sender of a sealed form.
func (r *Request) sealPage(page []byte) []byte {
	var nonce [nonceSize]byte
	rand.Read(nonce[:])
	page = append(page, bytes.Repeat([]byte(" "), padTo-len(page)%padTo)...)
	return box.SealAfterPrecomputation(nonce[:], page, &nonce, r.sealKey)
}

// isPrivate reports whether nobody can listen to this request, even if it is not sealed.
func (r *Request) isPrivate() bool { return r.TLS != nil || r.Address().IsLoopback() }
