package classroom_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/testutil/fixture"
)

func TestAClassIsAStoreInTheFolder(t *testing.T) {
	path := t.TempDir()
	for _, file := range []string{"9B.db", "9B.db-wal", "Year 7.db", "notes.txt"} {
		fixture.Check(t, os.WriteFile(filepath.Join(path, file), nil, 0o600))
	}
	folder := classroom.Folder(path)
	if classes := folder.Classes(); !slices.Equal(classes, []string{"9B", "Year 7"}) {
		t.Errorf("the classes are %q", classes)
	}
	for _, c := range []struct {
		typed, class string
		exists       bool
	}{{"9b", "9B", true}, {" year 7.db ", "Year 7", true}, {"10a", "10a", false}} {
		store, exists, err := folder.Find(c.typed)
		fixture.Check(t, err)
		if filepath.Dir(store) != path || classroom.ClassOf(store) != c.class || exists != c.exists {
			t.Errorf("%q leads to %s, which exists: %v", c.typed, store, exists)
		}
	}
	for _, typed := range []string{"", "..", "../up", "a/b", strings.Repeat("a", 33)} {
		if store, _, err := folder.Find(typed); err == nil {
			t.Errorf("%q leads to %s", typed, store)
		}
	}
}
