// Package lexicon is a trie of ranked words that is searched as it lies in its
// bytes, so that the embedded one costs nothing until it is used.
//
// A node is a byte of [Flags], three bytes of rank if a word ends there, a count
// of children, their labels, and the place of each child but the first, which
// follows at once.
package lexicon

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
)

// Flags say what is known of a word.
type Flags uint8

// The flags. A word has one of the first five, by the list that ranks it best.
const (
	Password Flags = 1 << iota
	Word
	Name
	Known   // a name, a line or a number that everyone knows
	Ordered // words in a known order
	EFF
	Month
	Everyday // among the commonest words of a language, and not on the EFF's list

	lists = Password | Word | Name | Known | Ordered
)

const maxRank = 1<<24 - 1

// An Entry is a word, as [Fold] leaves it.
type Entry struct {
	Text  string
	Rank  int
	Flags Flags
}

// A Lexicon is what [Build] returns.
type Lexicon string

// A Node is the place in a lexicon to which some bytes lead from [Root].
type Node int

// Root is where every word starts.
const Root Node = 0

// Flags returns those of a node.
func (l Lexicon) Flags(n Node) Flags { return Flags(l[n]) }

// Rank returns 0 unless a word ends at the node.
func (l Lexicon) Rank(n Node) int {
	if l.Flags(n)&lists == 0 {
		return 0
	}
	return int(l[n+1]) | int(l[n+2])<<8 | int(l[n+3])<<16
}

// Labels returns the bytes that can follow a node.
func (l Lexicon) Labels(n Node) string {
	at := l.countAt(n)
	return string(l[at+1 : at+1+int(l[at])])
}

func (l Lexicon) countAt(n Node) int {
	if l.Flags(n)&lists == 0 {
		return int(n) + 1
	}
	return int(n) + 4
}

// Child follows the label with that index.
func (l Lexicon) Child(n Node, index int) Node {
	countAt := l.countAt(n)
	count := int(l[countAt])
	places := countAt + 1 + count
	if index == 0 {
		return Node(places + 4*(count-1))
	}
	return Node(binary.LittleEndian.Uint32([]byte(l[places+4*(index-1):][:4])))
}

// Step follows some bytes from a node, if any word goes that way.
func (l Lexicon) Step(n Node, text string) (Node, bool) {
	for i := range len(text) {
		index := strings.IndexByte(l.Labels(n), text[i])
		if index < 0 {
			return n, false
		}
		n = l.Child(n, index)
	}
	return n, true
}

// Build makes a lexicon of entries, which it sorts. A word that is given twice
// has its best rank. With no entries it returns "", which must not be searched.
func Build(entries []Entry) Lexicon {
	if len(entries) == 0 {
		return ""
	}
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(strings.Compare(a.Text, b.Text), a.Rank-b.Rank, int(a.Flags)-int(b.Flags))
	})
	return Lexicon(appendNode(make([]byte, 0, largestSize(entries)), entries, 0))
}

// largestSize is the bytes that entries take if they share no node. Grown step by
// step, a large lexicon would leave several times its size in garbage.
func largestSize(entries []Entry) int {
	const perNode = 3  // its flags, its number of children, and its byte in its parent
	const perEntry = 7 // its rank, and the place of its branch
	size := perNode
	for _, entry := range entries {
		size += perNode*len(entry.Text) + perEntry
	}
	return size
}

// appendNode takes the entries that share the node's depth bytes.
func appendNode(data []byte, entries []Entry, depth int) []byte {
	var flags Flags
	start := len(data)
	data = append(data, 0)
	if len(entries) > 0 && len(entries[0].Text) == depth {
		rank := min(entries[0].Rank, maxRank)
		flags = entries[0].Flags
		data = append(data, byte(rank), byte(rank>>8), byte(rank>>16))
	}
	for ; len(entries) > 0 && len(entries[0].Text) == depth; entries = entries[1:] {
		flags |= entries[0].Flags &^ lists
	}
	data[start] = byte(flags)

	var children [][]Entry
	for len(entries) > 0 {
		end := 1
		for end < len(entries) && entries[end].Text[depth] == entries[0].Text[depth] {
			end++
		}
		children = append(children, entries[:end])
		entries = entries[end:]
	}
	data = append(data, byte(len(children))) // UTF-8 has fewer than 256 different bytes
	for _, child := range children {
		data = append(data, child[0].Text[depth])
	}
	places := len(data)
	data = append(data, make([]byte, 4*max(len(children)-1, 0))...)
	for i, child := range children {
		if i > 0 {
			binary.LittleEndian.PutUint32(data[places+4*(i-1):], uint32(len(data)))
		}
		data = appendNode(data, child, depth+1)
	}
	return data
}
