package main

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func readPages(t *testing.T, folder string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	pages := map[string]string{}
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			t.Fatal(err)
		}
		pages[entry.Name()] = string(text)
	}
	return pages
}

func TestManPagesAreFresh(t *testing.T) {
	folder := t.TempDir()
	if err := generate(folder); err != nil {
		t.Fatal(err)
	}
	if !maps.Equal(readPages(t, folder), readPages(t, "../../docs/man")) {
		t.Error("docs/man is stale: run `go generate .`")
	}
}

func TestManPagesShowNoHiddenFlagAndNoEmptyDefault(t *testing.T) {
	for name, text := range readPages(t, "../../docs/man") {
		if strings.Contains(text, "--one-column") || strings.Contains(text, "(default [])") {
			t.Errorf("%s:\n%s", name, text)
		}
	}
}
