// Gendocs makes the man pages and the texts of `breaker help` from the manual in docs/, and
// the manual's tables of defaults from config.yaml. Run it in the project's root.
//
// The commands' names, flags and examples come from package cmd. All other text comes
// from docs/, and contents.yaml says which sections go on which page.
package main

import (
	"io/fs"
	"log"
	"os"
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
	if err := fillDefaults(docs, project); err != nil {
		return nil, err
	}
	pages, err := makePages(newManual(docs))
	if err != nil {
		return nil, err
	}
	generated := files{settingsDoc: docs[settingsDoc], gamesDoc: docs[gamesDoc]}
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
	for path, text := range generated {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			return err
		}
	}
	for _, path := range leftovers(os.DirFS("."), generated) {
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	return nil
}

// leftovers returns the files in gendocs' own folders that it no longer writes.
func leftovers(project fs.FS, generated files) (paths []string) {
	for _, folder := range []string{manFolder, helpFolder} {
		saved, _ := fs.Glob(project, folder+"/*") // only a malformed pattern fails
		for _, path := range saved {
			if generated[path] == "" {
				paths = append(paths, path)
			}
		}
	}
	return paths
}
