package accounts

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/breaker/breaker/internal/hashcost"
)

const (
	hashFormat = "$argon2id$v=19$m=%d,t=%d,p=%d$%s" // the PHC string format
	hashLanes  = 1
	hashLength = 32
	saltLength = 16
)

var errBadHash = errors.New("the account's password hash is damaged")

// hashing holds a token for each hash under way. That bounds their memory: more than
// there are cores would finish no sooner.
var hashing = make(chan struct{}, runtime.GOMAXPROCS(0))

func hashPassword(password string) string {
	salt := make([]byte, saltLength)
	rand.Read(salt)
	memory, passes := hashcost.Argon2()
	return encodeHash(norm.NFC.String(password), salt, memory, passes, hashLanes)
}

func encodeHash(password string, salt []byte, memory, passes uint32, lanes uint8) string {
	hashing <- struct{}{}
	defer func() { <-hashing }()
	key := argon2.IDKey([]byte(password), salt, passes, memory, lanes, hashLength)
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(hashFormat, memory, passes, lanes, encode(salt)+"$"+encode(key))
}

// tryHash hashes the readings of a password with the salt and parameters that hash carries, until one
// matches. It returns the hash of the last that it tried.
func tryHash(readings []string, hash string) (tried string, matches bool, err error) {
	var memory, passes uint32
	var lanes uint8
	var tail string
	if _, err := fmt.Sscanf(hash, hashFormat, &memory, &passes, &lanes, &tail); err != nil {
		return "", false, errBadHash
	}
	encodedSalt, _, _ := strings.Cut(tail, "$")
	salt, err := base64.RawStdEncoding.DecodeString(encodedSalt)
	// The upper bounds keep a damaged hash from exhausting the machine.
	isAffordable := memory <= 256*1024 && passes <= 16
	if err != nil || !isAffordable || passes < 1 || lanes < 1 {
		return "", false, errBadHash
	}
	for _, password := range readings {
		// A store of the first format holds hashes of passwords as they were typed.
		forms := slices.Compact([]string{norm.NFC.String(password), password, norm.NFD.String(password)})
		for _, form := range forms {
			tried = encodeHash(form, salt, memory, passes, lanes)
			if subtle.ConstantTimeCompare([]byte(hash), []byte(tried)) == 1 {
				return tried, true, nil
			}
		}
	}
	return tried, false, nil
}
