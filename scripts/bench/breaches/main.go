// Command breaches prints so many megabytes in the form of Pwned Passwords, with
// made-up hashes that are spread as real ones are.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
)

func main() {
	const lineSize = 44
	megabytes := flag.Int("mb", 5, "the size")
	flag.Parse()
	out := bufio.NewWriter(os.Stdout)
	random := rand.New(rand.NewPCG(1, 2))
	meanGap := math.MaxUint64 / (float64(*megabytes) * 1e6 / lineSize)
	for at, next := uint64(0), uint64(1); next > at; at, next = next, next+1+uint64(random.ExpFloat64()*meanGap) {
		_, _ = fmt.Fprintf(out, "%016X%024X:%d\r\n", next, random.Uint64(), 1+random.IntN(9)) // Flush reports a failure
	}
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}
