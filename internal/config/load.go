package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/adrg/xdg"

	"github.com/breaker/breaker/internal/newfile"
	"github.com/breaker/breaker/internal/textfile"
)

const maxFileMiB = 1

// Sources says where settings come from, besides the environment.
type Sources struct {
	Defaults string // the text of the project's config.yaml
	File     string // --config
	Store    string // --store
	Encoding textfile.Encoding
}

// Path returns the user's file, which need not exist, and whether they named it.
func (s Sources) Path() (path string, named bool) {
	if path := cmp.Or(s.File, os.Getenv("BREAKER_CONFIG")); path != "" {
		return absolute(path, "."), true
	}
	return filepath.Join(xdg.ConfigHome, "breaker", "config.yaml"), false
}

// StoreFile is the name of the store in the [DataFolder], which is used unless another is named.
const StoreFile = "breaker.db"

// DataFolder returns where stores are kept unless they are named by a path.
func DataFolder() string { return filepath.Join(xdg.DataHome, "breaker") }

// Load returns the settings in force. Every error is the user's to mend, and
// names the file or variable and the key.
func (s Sources) Load() (*Config, error) {
	path, named := s.Path()
	file, err := textfile.UTF8.Read(path, maxFileMiB)
	if errors.Is(err, textfile.ErrEncoding) { // only then, since --encoding may be meant for another file
		file, err = s.Encoding.Read(path, maxFileMiB)
	}
	isAbsent := errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
	if err != nil && (named || !isAbsent) {
		return nil, fmt.Errorf("cannot read the config %s: %w", path, err)
	}

	m := newMerger()
	c, err := m.merge(s.Defaults, path, file.Text)
	if err != nil {
		return nil, err
	}
	s.locateFiles(c, filepath.Dir(path))
	c.Number.DefaultLevel = strings.ToLower(c.Number.DefaultLevel)
	return c, m.validate(c)
}

// locateFiles makes the paths absolute. One in the file starts from its folder.
func (s Sources) locateFiles(c *Config, folder string) {
	locate := func(key, path string) string {
		if os.Getenv(variable(key)) != "" {
			return absolute(path, ".")
		}
		return absolute(path, folder)
	}
	locateList := func(key, name string) string {
		if name == "" || c.Breaker.Lists().Has(name) {
			return name
		}
		return locate(key, name)
	}
	switch {
	case s.Store != "":
		c.Storage.Path = absolute(s.Store, ".")
	case c.Storage.Path != "":
		c.Storage.Path = locate("storage.path", c.Storage.Path)
	default:
		c.Storage.Path = filepath.Join(DataFolder(), StoreFile)
	}
	c.Breaker.Words = locateList("breaker.words", c.Breaker.Words)
	for name, variant := range c.Breaker.Variants {
		variant.Words = locateList("breaker.variants."+name+".words", variant.Words)
		c.Breaker.Variants[name] = variant
	}
}

// Init writes the commented defaults as the user's file, unless there is one.
func (s Sources) Init() error {
	path, _ := s.Path()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	err := newfile.Write(path, 0o644, []byte(s.Defaults))
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and was left as it is", path)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, textfile.Cause(err))
	}
	return nil
}

func absolute(path, base string) string {
	if path = textfile.ExpandHome(path); !filepath.IsAbs(path) {
		path = filepath.Join(base, path)
	}
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}

// variable returns the name of the environment variable that sets key.
func variable(key string) string {
	return "BREAKER_" + strings.ToUpper(strings.ReplaceAll(strings.ReplaceAll(key, ".", "_"), "-", "_"))
}
