package accounts

import (
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/hashcost"
)

func init() { hashcost.Lower() }

func TestHashesAreSaltedAndCarryTheirParameters(t *testing.T) {
	hash := hashPassword("abc123")
	if !strings.HasPrefix(hash, "$argon2id$v=19$m=8,t=1,p=1$") || hash == hashPassword("abc123") {
		t.Errorf("got %s", hash)
	}
	other := encodeHash("abc123", []byte("other salt"), 64, 3, 2)
	if _, ok, err := tryHash([]string{"abc123"}, other); !ok || err != nil {
		t.Errorf("other parameters: %t, %v", ok, err)
	}
}

func FuzzTryHash(f *testing.F) {
	f.Add(encodeHash("abc123", []byte("salt"), 8, 1, 1))
	f.Add("$argon2id$v=19$m=4000000000,t=0,p=0$c2FsdA$")
	f.Add("")
	f.Fuzz(func(t *testing.T, hash string) {
		if _, ok, _ := tryHash([]string{"not the password"}, hash); ok {
			t.Errorf("%q matches another password", hash)
		}
	})
}

func TestAHashOfADecomposedPasswordGoesOnWorking(t *testing.T) {
	for _, c := range []struct{ stored, typed string }{
		{"cafe\u0301", "cafe\u0301"}, {"cafe\u0301", "café"}, {"ée\u0301", "ée\u0301"}, {"caf\xe9", "caf\xe9"},
	} {
		hash := encodeHash(c.stored, []byte("salt"), 8, 1, 1)
		if _, ok, err := tryHash([]string{c.typed}, hash); !ok || err != nil {
			t.Errorf("%+q typed as %+q: %t, %v", c.stored, c.typed, ok, err)
		}
	}
}
