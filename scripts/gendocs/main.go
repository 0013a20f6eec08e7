// Gendocs makes the man pages and the texts of `breaker help` from the manual in docs/, and
// the manual's table of settings from config.yaml. Run it in the project's root.
//
// The commands' names, flags and examples come from package cmd. All other text comes
// from docs/, and contents.yaml says which sections go on which page.
package main

import (
	"io/fs"
	"log"
	"os"
	"path/filepath"
)

// These folders hold nothing but what gendocs writes.
const (
	manFolder  = "docs/man"
	helpFolder = "cmd/help"
)

// files holds texts by their paths from the project's root.
type files map[string]string

func main() {
	generated, err := generate(os.DirFS("."))
	if err != nil {
		log.Fatal(err)
	}
	if err := write(generated); err != nil {
		log.Fatal(err)
	}
}

// generate returns every file that gendocs writes.
func generate(project fs.FS) (files, error) {
	docs, err := readDocs(project)
	if err != nil {
		return nil, err
	}
	docs[settingsDoc], err = withKeys(docs[settingsDoc], project)
	if err != nil {
		return nil, err
	}
	pages, err := makePages(newManual(docs))
	if err != nil {
		return nil, err
	}
	generated := files{settingsDoc: docs[settingsDoc]}
	for _, p := range pages {
		generated[manFolder+"/"+p.fileName()] = p.roff()
		if p.help != "" {
			generated[helpFolder+"/"+p.name+".txt"] = p.help
		}
	}
	return generated, nil
}

func readDocs(project fs.FS) (files, error) {
	paths, err := fs.Glob(project, "docs/*.md")
	if err != nil {
		return nil, err
	}
	docs := files{}
	for _, path := range paths {
		text, err := fs.ReadFile(project, path)
		if err != nil {
			return nil, err
		}
		docs[path] = string(text)
	}
	return docs, nil
}

// write also removes the pages of commands that are gone.
func write(generated files) error {
	for _, folder := range []string{manFolder, helpFolder} {
		if err := os.RemoveAll(folder); err != nil {
			return err
		}
		if err := os.Mkdir(folder, 0o755); err != nil {
			return err
		}
	}
	for path, text := range generated {
		if err := os.WriteFile(filepath.FromSlash(path), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}
