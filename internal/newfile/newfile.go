// Package newfile makes a file that appears whole or not at all, and never
// takes the place of another.
package newfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

const partialMark = ".partial-"

// Write is [Create] for contents that are at hand.
func Write(path string, mode fs.FileMode, data []byte) error {
	return Create(path, mode, func(partial string) error { return os.WriteFile(partial, data, mode) })
}

// Create is [Begin] and then [Draft.Publish].
func Create(path string, mode fs.FileMode, fill func(partial string) error) error {
	draft, err := Begin(path, mode, fill)
	if err != nil {
		return err
	}
	defer draft.Discard()
	return draft.Publish()
}

// Check returns why a file could not be made at path, and leaves nothing behind.
func Check(path string) error {
	draft, err := Begin(path, 0o600, func(string) error { return nil })
	draft.Discard()
	return err
}

// RemoveDrafts removes what a killed program left of a file that it was making at an absolute path.
func RemoveDrafts(path string) { removeAll(path + partialMark) }

// HasDrafts reports whether there is anything for [RemoveDrafts] to remove.
func HasDrafts(path string) bool { return len(startingWith(path+partialMark)) > 0 }

// A Draft is a whole file that does not have its name yet. Discard it in any case.
type Draft struct{ path, partial string }

// Begin has fill write to an empty file at an absolute path, and syncs that. If
// path is taken, the error is an [fs.ErrExist].
func Begin(path string, mode fs.FileMode, fill func(partial string) error) (*Draft, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if _, err := os.Lstat(path); err == nil {
		return nil, fs.ErrExist
	}
	RemoveDrafts(path)
	draft := &Draft{path: path, partial: path + partialMark + rand.Text()}
	if err := draft.fill(mode, fill); err != nil {
		draft.Discard()
		return nil, err
	}
	return draft, nil
}

func (d *Draft) fill(mode fs.FileMode, fill func(partial string) error) error {
	if err := Touch(d.partial, mode); err != nil {
		return err
	}
	if err := fill(d.partial); err != nil {
		return err
	}
	return sync(d.partial, os.O_WRONLY)
}

// Publish gives the file its name, or returns an [fs.ErrExist].
func (d *Draft) Publish() error {
	if err := publish(d.partial, d.path); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(d.path))
}

// Discard removes all but the published file. It does nothing to a nil draft.
func (d *Draft) Discard() {
	if d == nil {
		return
	}
	_ = os.Remove(d.partial) // by name, since a folder may be writable and yet not be listed
	removeAll(d.partial)
}

// syncFolder does nothing where a folder cannot be opened for it.
func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	if err := sync(path, os.O_RDONLY); !errors.Is(err, fs.ErrPermission) {
		return err
	}
	return nil
}

// Touch makes an empty file, or returns an [fs.ErrExist].
func Touch(path string, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	return file.Close()
}

func publish(partial, path string) error {
	err := os.Link(partial, path)
	if err == nil || errors.Is(err, fs.ErrExist) {
		return err
	}
	// A memory stick has no links. Claim the name, which a rename would take from its owner.
	if err := Touch(path, 0o600); err != nil {
		return err
	}
	return os.Rename(partial, path)
}

func sync(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	return file.Sync()
}

// removeAll removes the files whose paths start with prefix, as far as it can.
func removeAll(prefix string) {
	for _, path := range startingWith(prefix) {
		_ = os.Remove(path)
	}
}

func startingWith(prefix string) (paths []string) {
	folder, start := filepath.Split(prefix)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), start) {
			paths = append(paths, folder+entry.Name())
		}
	}
	return paths
}
