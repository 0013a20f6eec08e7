package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jedib0t/go-pretty/v6/text"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/pkg/accounts"
)

// Leaderboard shows any game's ranking.
func (p Printer) Leaderboard(title string, table game.Table) {
	p.Console.Printf("%s", p.Console.Style().Bold(console.Escape(title)))
	if len(table.Rows) == 0 {
		p.Console.Sayf(game.NoStandings)
		return
	}
	p.Text(table)
}

// Standings shows the leaderboard of a challenge or a daily puzzle, as a table, JSON or CSV.
func (p Printer) Standings(title string, standings []accounts.Standing) {
	if p.JSON || p.CSV {
		listing[accounts.Standing, records.Standing]{row: records.NewStanding}.print(p, standings)
		return
	}
	p.Leaderboard(title, word.StandingsTable(standings, p.Display()))
}

// LeaderboardScreen returns the standings as one screenful, in as many columns
// as they need and the screen holds.
func (p Printer) LeaderboardScreen(title string, standings []accounts.Standing) string {
	const leastBlock, widestBlock, otherLines = 40, 60, 4
	style := p.Console.Style()
	lines := []string{style.Bold(console.Escape(title)), ""}
	if len(standings) == 0 {
		return strings.Join(append(lines, game.NoStandings), "\n") + "\n"
	}
	rows := max(p.Console.Height()-otherLines-1, 1)
	count := min((len(standings)+rows-1)/rows, max(p.Console.Width()/leastBlock, 1))
	shown := standings[:min(len(standings), rows*count)]
	width := min(p.Console.Width()/count, widestBlock)

	var blocks [][]string
	for part := range slices.Chunk(shown, (len(shown)+count-1)/count) {
		block := []string{style.Bold(standingLine(width, "#", "Player", "Won", "Guesses", "Time"))}
		for _, s := range part {
			player := console.Escape(s.Player)
			guesses := strconv.Itoa(s.Guesses)
			line := standingLine(width, word.Place(s), player, word.Wins(s), guesses, prose.Duration(s.Duration))
			if s.Rank == 1 && s.Won > 0 {
				line = style.Good(line)
			}
			block = append(block, line)
		}
		blocks = append(blocks, block)
	}
	lines = append(lines, sideBySide(blocks, width)...)
	if more := len(standings) - len(shown); more > 0 {
		lines = append(lines, fmt.Sprintf("... and %d more", more))
	}
	return strings.Join(lines, "\n") + "\n"
}

func standingLine(width int, rank, player, won, guesses, duration string) string {
	start := fmt.Sprintf("%3s ", rank)
	end := fmt.Sprintf(" %5s %7s %6s", won, guesses, duration)
	room := max(width-len(start)-len(end)-1, leastColumn)
	return start + text.Pad(abridge(player, room), room, ' ') + end
}

// abridge keeps the end of a login, whose number may be all that sets it apart.
func abridge(login string, room int) string {
	const kept = 2
	letters := []rune(login)
	for head := len(letters) - kept - 1; head >= 0 && console.Columns(login) > room; head-- {
		login = string(letters[:head]) + "~" + string(letters[len(letters)-kept:])
	}
	return login
}
