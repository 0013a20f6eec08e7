package cmd

import (
	"errors"
	"path/filepath"
	"testing"
)

func TestForgetLeavesALaterSignIn(t *testing.T) {
	f := signInFile{filepath.Join(t.TempDir(), "signin")}
	err := errors.Join(f.remember("earlier"), f.remember("later"), f.forget("earlier"))
	if err != nil || f.token() != "later" {
		t.Errorf("the token is %q: %v", f.token(), err)
	}
	if err := f.forget("later"); err != nil || f.token() != "" {
		t.Errorf("the token is still %q: %v", f.token(), err)
	}
}
