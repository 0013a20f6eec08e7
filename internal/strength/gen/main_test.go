package main

import (
	"bytes"
	"os"
	"testing"
)

func TestWordsAreCurrent(t *testing.T) {
	if saved, err := os.ReadFile("../words.txt"); err != nil || !bytes.Equal(saved, render()) {
		t.Errorf("words.txt is stale: run go generate ./... (%v)", err)
	}
}
