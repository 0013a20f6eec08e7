package accounts

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
)

// A PasswordRule says which passwords an account may have.
type PasswordRule struct {
	MinLength, MaxLength int  // in characters
	Alphanumeric         bool // only ASCII letters and digits
}

// PasswordRule returns the rule for the account called name.
func (s *Store) PasswordRule(name string) PasswordRule {
	if IsAdmin(name) {
		return PasswordRule{MinLength: 8, MaxLength: 128}
	}
	return s.opts.Password
}

// String describes the rule, as in "exactly 6 letters (A-Z, a-z) or digits".
func (r PasswordRule) String() string {
	length, kind := fmt.Sprintf("%d to %d", r.MinLength, r.MaxLength), "characters"
	if r.MinLength == r.MaxLength {
		length = "exactly " + strconv.Itoa(r.MinLength)
	}
	if r.Alphanumeric {
		kind = "letters (A-Z, a-z) or digits"
	}
	return length + " " + kind
}

// Check returns an [ErrInvalid] if password breaks the rule.
func (r PasswordRule) Check(password string) error {
	const alphanumerics = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	length := utf8.RuneCountInString(password)
	if length < r.MinLength || length > r.MaxLength || r.Alphanumeric && strings.Trim(password, alphanumerics) != "" {
		return invalidf("a password has %s", r)
	}
	return nil
}

const (
	hashFormat = "$argon2id$v=19$m=%d,t=%d,p=%d$%s" // the PHC string format
	hashMemory = 19 * 1024                          // KiB
	hashPasses = 2
	hashLanes  = 1
	hashLength = 32
	saltLength = 16
)

var errBadHash = errors.New("the account's password hash is damaged")

func hashPassword(password string) string {
	salt := make([]byte, saltLength)
	rand.Read(salt)
	return encodeHash(password, salt, hashMemory, hashPasses, hashLanes)
}

func encodeHash(password string, salt []byte, memory, passes uint32, lanes uint8) string {
	key := argon2.IDKey([]byte(password), salt, passes, memory, lanes, hashLength)
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(hashFormat, memory, passes, lanes, encode(salt)+"$"+encode(key))
}

// matchesHash hashes password with the salt and parameters that hash carries.
func matchesHash(password, hash string) (bool, error) {
	var memory, passes uint32
	var lanes uint8
	var tail string
	if _, err := fmt.Sscanf(hash, hashFormat, &memory, &passes, &lanes, &tail); err != nil {
		return false, errBadHash
	}
	encodedSalt, _, _ := strings.Cut(tail, "$")
	salt, err := base64.RawStdEncoding.DecodeString(encodedSalt)
	// The upper bounds keep a damaged hash from exhausting the machine.
	if err != nil || memory > 256*1024 || passes < 1 || passes > 16 || lanes < 1 {
		return false, errBadHash
	}
	return subtle.ConstantTimeCompare([]byte(hash), []byte(encodeHash(password, salt, memory, passes, lanes))) == 1, nil
}
