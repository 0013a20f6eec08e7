package newfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestAFileAppearsWholeOrNotAtAll(t *testing.T) {
	path := filepath.Join(t.TempDir(), "copy")
	if err := Touch(path+partialMark+"KILLED", 0o600); err != nil {
		t.Fatal(err)
	}
	stopped := errors.New("stopped")
	err := Create(path, 0o600, func(partial string) error {
		if _, err := os.Stat(path); err == nil {
			t.Error("the file is there before it is whole")
		}
		return errors.Join(stopped, Touch(partial+"-journal", 0o600))
	})
	if left, _ := filepath.Glob(path + "*"); !errors.Is(err, stopped) || len(left) > 0 {
		t.Errorf("got %v, and left %v", err, left)
	}
}

func TestAPrivateFileIsPrivateFromItsFirstByte(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes")
	}
	checkMode := func(path string) error {
		info, err := os.Stat(path)
		if err == nil && info.Mode().Perm() != 0o600 {
			t.Errorf("%s has the mode %v", path, info.Mode())
		}
		return err
	}
	path := filepath.Join(t.TempDir(), "copy")
	if err := errors.Join(Create(path, 0o600, checkMode), checkMode(path)); err != nil {
		t.Error(err)
	}
}

func TestAFileThatAppearsMeanwhileIsKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "copy")
	err := Create(path, 0o600, func(string) error { return os.WriteFile(path, []byte("theirs"), 0o600) })
	if text, _ := os.ReadFile(path); !errors.Is(err, fs.ErrExist) || string(text) != "theirs" {
		t.Errorf("got %v, and the file holds %q", err, text)
	}
}
