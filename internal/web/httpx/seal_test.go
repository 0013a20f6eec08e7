package httpx

import (
	"bytes"
	"crypto/rand"
	"encoding/base64"
	"net/http"
	"slices"
	"testing"

	"golang.org/x/crypto/nacl/box"

	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/webtest"
)

// sealForm does what seal.js does, and also returns the key that opens the answer.
func sealForm(c *webtest.Client, fields string) (sealed string, shared *[keySize]byte) {
	challenge := [keySize]byte([]byte(c.Get(sealPath).Source))
	public, private, _ := box.GenerateKey(rand.Reader)
	shared = new([keySize]byte)
	box.Precompute(shared, &challenge, private)
	var nonce [nonceSize]byte
	start := slices.Concat(challenge[:], public[:], nonce[:])
	message := box.SealAfterPrecomputation(start, []byte(fields), &nonce, shared)
	return base64.StdEncoding.EncodeToString(message), shared
}

func TestASealedFormActsOnceAndOnlyForItsSender(t *testing.T) {
	_, c := newTestServer(t)
	c = c.From("192.0.2.7")
	sealed, shared := sealForm(c, "form=1&password=zebra")
	c.From("192.0.2.66").Post("/secret", sealField, sealed).Want(http.StatusConflict)

	answer := []byte(c.Post("/secret", sealField, sealed).Source)
	page, _ := box.OpenAfterPrecomputation(nil, answer[nonceSize:], (*[nonceSize]byte)(answer), shared)
	fixture.Contains(t, string(page), "You sent zebra")
	fixture.Lacks(t, string(answer), "zebra")
	c.Post("/secret", sealField, sealed).Want(http.StatusConflict, "sent before")
}

func FuzzABrokenSealIsRefused(f *testing.F) {
	f.Add(0, []byte{})
	f.Add(keySize, bytes.Repeat([]byte{7}, 90))
	f.Add(100, []byte{1})
	f.Fuzz(func(t *testing.T, keep int, rest []byte) {
		_, c := newTestServer(t)
		sealed, _ := sealForm(c, "form=1&password=zebra")
		whole := fixture.Must(base64.StdEncoding.DecodeString(sealed))
		broken := slices.Concat(whole[:min(max(keep, 0), len(whole)-2)], rest)
		if page := c.Post("/secret", sealField, base64.StdEncoding.EncodeToString(broken)); page.Status < 400 {
			t.Errorf("the status is %d", page.Status)
		}
	})
}
