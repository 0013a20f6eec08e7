package classroom

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/pkg/accounts"
)

const storeSuffix = ".db"

// UsualClass is how the store that has no class's name is shown.
const UsualClass = "The usual class"

// A Folder holds one store for each class, under the class's name.
type Folder string

// Classes returns their names in order. A folder that cannot be read has none.
func (f Folder) Classes() (names []string) {
	entries, _ := os.ReadDir(string(f))
	for _, entry := range entries {
		if name, isStore := strings.CutSuffix(entry.Name(), storeSuffix); isStore && checkClassName(name) == nil {
			names = append(names, name)
		}
	}
	return names
}

// Stores returns the paths of the classes' stores.
func (f Folder) Stores() []string {
	return slicex.Map(f.Classes(), func(class string) string { return filepath.Join(string(f), class+storeSuffix) })
}

// Find returns where a class's store is or would be. Case makes no difference, as
// on the file systems of most laptops.
func (f Folder) Find(name string) (store string, exists bool, err error) {
	name = strings.TrimSuffix(strings.TrimSpace(name), storeSuffix)
	if err := checkClassName(name); err != nil {
		return "", false, err
	}
	for _, class := range f.Classes() {
		if accounts.NameKey(class) == accounts.NameKey(name) {
			return filepath.Join(string(f), class+storeSuffix), true, nil
		}
	}
	return filepath.Join(string(f), name+storeSuffix), false, nil
}

// ClassOf returns the name of the class that a store holds.
func ClassOf(store string) string { return strings.TrimSuffix(filepath.Base(store), storeSuffix) }

func checkClassName(name string) error {
	if accounts.CheckName(strings.ReplaceAll(name, " ", "-")) != nil || !filepath.IsLocal(name) {
		const rule = "use up to 32 letters, digits, spaces, '.', '_' or '-', as in 9b"
		return fmt.Errorf("%q cannot be a class's name: %s", prose.Shorten(name), rule)
	}
	return nil
}
