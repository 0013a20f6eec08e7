package cmd

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/natefinch/atomic"

	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/accounts"
)

// A signInFile remembers one store's sign-in between runs, as a token in a
// private file under the XDG state folder. It need not exist.
type signInFile struct{ path string }

// signInFileFor returns the file for the store at an absolute path.
func signInFileFor(store string) signInFile {
	if resolved, err := filepath.EvalSymlinks(store); err == nil {
		store = resolved
	}
	sum := sha256.Sum256([]byte(store))
	return signInFile{filepath.Join(xdg.StateHome, "breaker", fmt.Sprintf("signin-%x", sum[:8]))}
}

// token returns the remembered token, or "" if there is none that can be read.
func (f signInFile) token() accounts.Token {
	file, _ := textfile.UTF8.Read(f.path, 1)
	return accounts.Token(strings.TrimSpace(file.Text))
}

// remember replaces the token in one step, so that no reader sees half of it.
func (f signInFile) remember(token accounts.Token) error {
	folder := filepath.Dir(f.path)
	err := os.MkdirAll(folder, 0o700)
	if err == nil {
		err = atomic.WriteFile(f.path, strings.NewReader(string(token)+"\n")) // a new file has the mode 0600
	}
	if err != nil {
		return fmt.Errorf("cannot remember the sign-in in %s: %w", folder, textfile.Cause(err))
	}
	return nil
}

// forget removes token, unless a later sign-in has taken its place.
func (f signInFile) forget(token accounts.Token) error {
	if token == "" || f.token() != token {
		return nil
	}
	return os.Remove(f.path)
}
