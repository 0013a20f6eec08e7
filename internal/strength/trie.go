package strength

import (
	"bytes"
	_ "embed"
	"strings"
	"unicode/utf8"
)

//go:generate go run ./gen

//go:embed words.txt
var wordData string

// A trie holds the ranked words. The children of a node lie side by side, so
// that stepping to one is a search of a few adjacent bytes.
type trie struct {
	labels []byte // the byte that leads to each node
	nodes  []node
}

type node struct {
	firstChild int32
	rank       uint16 // 0 unless a word ends here
	children   uint8
	list       byte
}

// newTrie reads sorted lines of a word, a tab, its list's letter and its rank.
func newTrie(data string) *trie {
	lines := strings.Split(strings.TrimSuffix(data, "\n"), "\n")
	t := &trie{labels: make([]byte, 1, 3*len(lines)), nodes: make([]node, 1, 3*len(lines))}
	t.grow(0, lines, 0)
	return t
}

// grow fills in a node from the lines that share its depth bytes.
func (t *trie) grow(at int32, lines []string, depth int) {
	n := node{firstChild: int32(len(t.nodes))}
	if line := lines[0]; line[depth] == '\t' {
		n.list, lines = line[depth+1], lines[1:]
		for _, digit := range []byte(line[depth+2:]) {
			n.rank = 10*n.rank + uint16(digit-'0')
		}
	}
	for i, line := range lines {
		if i == 0 || line[depth] != lines[i-1][depth] {
			t.labels, t.nodes = append(t.labels, line[depth]), append(t.nodes, node{})
			n.children++
		}
	}
	t.nodes[at] = n
	for child := n.firstChild; len(lines) > 0; child++ {
		end := 1
		for end < len(lines) && lines[end][depth] == t.labels[child] {
			end++
		}
		t.grow(child, lines[:end], depth+1)
		lines = lines[end:]
	}
}

// step follows one character from a node.
func (t *trie) step(from node, r rune) (node, bool) {
	var encoded [utf8.UTFMax]byte
	for _, b := range utf8.AppendRune(encoded[:0], r) {
		i := bytes.IndexByte(t.labels[from.firstChild:][:from.children], b)
		if i < 0 {
			return node{}, false
		}
		from = t.nodes[int(from.firstChild)+i]
	}
	return from, true
}

func (n node) kind() Kind {
	switch n.list {
	case 'p':
		return Common
	case 'n':
		return Name
	}
	return Word
}
