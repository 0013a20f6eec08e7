#!/bin/sh
# Plays seeded games in tmux, and draws their screens as docs/game.svg and docs/leak.svg.
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
terminal() { tmux -u -S "$work/socket" -f /dev/null "$@"; }
trap 'terminal kill-server; rm -rf "$work"' EXIT
go build -o "$work" .

# play COMMAND KEYS ... runs a command in a new window, and presses keys as tmux names them.
play() {
    terminal new-session -d -x 80 -y 24 env -i HOME="$work" PATH="$work" TERM=xterm PS1='$ ' /bin/sh
    for keys in "$@"; do
        sleep 1
        terminal send-keys -- "$keys"
    done
    sleep 1
}

# draw prints the latest window as SVG. Each run of text is placed by its column, so that any monospace font lines up.
draw() {
    terminal capture-pane -e -p | LC_ALL=C awk '
    BEGIN { split("#f47067 #6bc46d #daaa3f #6cb6ff #dcbdfb #56d4dd #d1d7e0", colours) }
    function style(codes,    list, n, i, code) {
        n = split(codes, list, ";")
        for (i = 1; i <= n; i++) {
            code = list[i] + 0
            if (code == 0 || code == 22) bold = dim = 0
            if (code == 0 || code == 39) colour = 0
            if (code == 0 || code == 29) struck = 0
            if (code == 0 || code == 27) reversed = 0
            if (code == 7) reversed = 1
            if (code == 9) struck = 1
            if (code == 1) bold = 1
            if (code == 2) dim = 1
            if (code > 30 && code < 38 || code > 90 && code < 98) colour = code % 10
        }
    }
    function draw(text,    starts, width) {
        starts = text
        gsub(/[\200-\277]/, "", starts) # keeps one byte of each character
        if (!(width = length(starts))) return
        gsub(/&/, "\\&amp;", text)
        gsub(/</, "\\&lt;", text)
        gsub(/>/, "\\&gt;", text)
        if (reversed) body = body sprintf("<rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"19\" fill=\"%s\"/>\n",
            16 + 8.43 * column, 19 * NR - 4, 8.43 * width, colours[7])
        body = body sprintf("<text xml:space=\"preserve\" x=\"%.1f\" y=\"%d\" fill=\"%s\"%s%s%s>%s</text>\n", 16 + 8.43 * column, 10 + 19 * NR,
            reversed ? "#1c2128" : colours[colour ? colour : 7], bold ? " font-weight=\"bold\"" : "", dim ? " opacity=\".6\"" : "",
            struck ? " text-decoration=\"line-through\"" : "", text)
        column += width
    }
    {
        for (column = 0; match($0, /\033\[[0-9;]*m/); $0 = substr($0, RSTART + RLENGTH)) {
            draw(substr($0, 1, RSTART - 1))
            style(substr($0, RSTART + 2, RLENGTH - 3))
        }
        draw($0)
    }
    END {
        printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"706\" height=\"%d\"", 28 + 19 * NR
        print " font-family=\"DejaVu Sans Mono, Menlo, monospace\" font-size=\"14\">"
        printf "<rect width=\"100%%\" height=\"100%%\" rx=\"8\" fill=\"#1c2128\"/>\n%s</svg>\n", body
    }'
}

play 'breaker play --mode hard --seed 1' Enter their Enter '-other right there these three' Enter could Enter pla
draw >docs/game.svg
play 'breaker play leak --level salted --seed 1' Enter Down Down 'profiles upper symbol'
draw >docs/leak.svg
