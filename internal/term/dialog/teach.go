package dialog

import (
	"cmp"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/term/console"
)

// ChooseClass returns the store of one of a folder's classes, of the usual one, or of a new one.
func ChooseClass(c *console.Console, folder classroom.Folder, usual string) (store string, err error) {
	var entries, stores []string
	for _, store := range folder.Stores() {
		if store != usual {
			entries = append(entries, "Class "+classroom.ClassOf(store))
			stores = append(stores, store)
		}
	}
	entries = append(entries, "A new class", "The usual class (no name)")
	stores = append(stores, "", usual)
	i, err := c.Choose("Which class?", entries, 0)
	if err != nil || stores[i] != "" {
		return stores[i], mayLeave(err)
	}
	_, err = askUntil(c, c.Ask, "Its name, such as 9b:", func(name string) (err error) {
		if name != "" {
			store, _, err = folder.Find(name)
		}
		return err
	})
	if err == nil && store == "" {
		return "", errCancelled
	}
	return store, mayLeave(err)
}

// ConfirmNewClass keeps a slip of the finger from starting an empty class.
func ConfirmNewClass(c *console.Console, folder classroom.Folder, store string) error {
	if classes := folder.Classes(); len(classes) > 0 {
		c.Notef("Your classes are: %s", joined(classes))
	}
	agreed, err := c.Confirm("There is no class " + classroom.ClassOf(store) + " yet. Start it?")
	if !agreed {
		return cmp.Or(err, errCancelled)
	}
	return nil
}
