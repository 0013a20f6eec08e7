#!/bin/sh
# Times whole processes beside their peers, and prints the table of
# docs/performance.md. Needs Go, Node.js with npm, and Debian's hyperfine, pwgen,
# sqlite3, time, wamerican and xkcdpass. It takes about four minutes.
set -eu
project=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

CGO_ENABLED=0 go build -C "$project" -o "$work" . ./scripts/bench/empty
npm install --silent --prefix "$work" zxcvbn@4.4.2
cp "$project/scripts/bench/zxcvbn.js" .
export PATH="$work:$PATH" XDG_CONFIG_HOME="$work/home" XDG_STATE_HOME="$work/home"

# compare WORK PEER TURNS RUNS COMMAND PEER_COMMAND prints a row. The two take
# short turns, so that a change in the machine's load falls on both.
compare() {
    case "$5$6" in
    *'<'*) shell='sh' ;; # hyperfine subtracts the shell's own time
    *) shell=none ;;
    esac
    for _ in $(seq "$3"); do
        hyperfine --shell $shell --style none --runs "$4" --export-csv times.csv "$5" "$6" 2>hyperfine.log ||
            { cat hyperfine.log >&2 && exit 1; }
        sed 1d times.csv
    done >turns.csv
    /usr/bin/time -f %M -o memory sh -c "exec $5" </dev/null >/dev/null 2>&1
    awk -F, -v work="$1" -v peer="$2" -v turns="$3" -v kib="$(cat memory)" '
        { ms[NR % 2] += $(NF - 4) * 1000 / turns }
        END {
            ratio = ms[1] < ms[0] / 2 ? sprintf("%.0f times as fast", ms[0] / ms[1]) : sprintf("%.2f times the time", ms[1] / ms[0])
            printf "| %s | %.1f ms, %.0f MiB | %s | %.1f ms | %s |\n", work, ms[1], kib / 1024, peer, ms[0], ratio
        }' turns.csv
}

# fill STORE PLAYERS RESULTS makes a store, and signs in its admin and one player.
fill() {
    echo abc123 | breaker --store "$1" account create player1 --password-stdin
    echo abc123 | breaker --store "$1" account login player1 --password-stdin
    echo 'admin secret' | breaker --store "$1" admin init --password-stdin
    echo 'admin secret' | XDG_STATE_HOME="$work/admin" breaker --store "$1" account login admin --password-stdin
    sqlite3 "$1" "
        INSERT INTO accounts (name, name_key, password_hash, created_at)
            SELECT 'player' || value, 'player' || value, '', 0 FROM generate_series(2, $2);
        INSERT INTO results (account_id, game, level, outcome, guesses, score, assisted, played_at, duration_ms)
            SELECT a.id, 'number', 'middle', 'won', 2, 85, 0, 1700000000 + value, 9000
            FROM generate_series(1, $3) CROSS JOIN accounts a ON name_key = 'player' || (value % $2 + 1)"
} >/dev/null

rows() { awk -v n="$1" 'BEGIN { for (i = 0; i < n; i++) print "newyorkcity," i }'; }

words() {
    awk -v n="$1" 'BEGIN {
        srand(1)
        for (i = 0; i < n; i++) {
            for (word = ""; length(word) < 8;) word = word sprintf("%c", 97 + int(rand() * 26))
            print word
        }
    }'
}

dictionary=/usr/share/dict/american-english
grep -E '^[a-z]{7}$' $dictionary | head -5000 >5000.txt
words 100000 >100k.txt
words 1000000 >1m.txt
sort 100k.txt >100k-sorted.txt
sort 1m.txt >1m-sorted.txt
rows 100000 >100k.csv
rows 1000000 >1m.csv
node zxcvbn.js sample 10000 >passwords.txt
fill small.db 10 1000
fill large.db 10000 1000000
echo 7 >seven.txt
recipe='breaker pwgen newyorkcity 892'
version='breaker --version'
play='breaker play --mode hard --words'

echo '| Work | Time, memory | Beside | Its time | Ratio |'
echo '|---|---|---|---|---|'
compare 'The recipe' 'An empty command with cobra, viper and survey' 200 5 "$recipe" empty
compare 'One random password' "C's pwgen" 200 5 'breaker pwgen -s 16 1' 'pwgen -s 16 1'
compare '1,000,000 random passwords' "C's pwgen" 3 1 'breaker pwgen -s 16 1000000' 'pwgen -s 16 1000000'
compare '1,000,000 passphrases' xkcdpass 3 1 'breaker pwgen -p 6 1000000' 'xkcdpass -n 6 -c 1000000'
compare 'Checking 10,000 passwords' "npm's zxcvbn" 5 1 'breaker check --json <passwords.txt' 'node zxcvbn.js check <passwords.txt'
compare 'The same, as text' "npm's zxcvbn" 5 1 'breaker check <passwords.txt' 'node zxcvbn.js check <passwords.txt'
compare 'A batch of 100,000 rows' "$version" 10 3 'breaker pwgen --batch 100k.csv' "$version"
compare 'A batch of 1,000,000 rows' '100,000 rows' 10 1 'breaker pwgen --batch 1m.csv' 'breaker pwgen --batch 100k.csv'
compare 'Solving the classic list exactly' "$version" 100 5 'breaker solve' "$version"
compare 'Solving 5,000 words' "$version" 10 3 'breaker solve --words 5000.txt' "$version"
compare 'Starting Hard on american-english' "$version" 20 3 "$play $dictionary" "$version"
compare 'Starting Hard on 100,000 words' "$version" 20 3 "$play 100k.txt" "$version"
compare 'Starting Hard on 1,000,000 words' '100,000 words' 10 1 "$play 1m.txt" "$play 100k.txt"
compare 'The same, from sorted files' '100,000 words' 10 1 "$play 1m-sorted.txt" "$play 100k-sorted.txt"

in_both() { compare "$1, 1,000,000 results" '1,000 results' 30 5 "breaker --store large.db $2" "breaker --store small.db $2"; }
(export XDG_STATE_HOME="$work/admin" && in_both 'admin stats' 'admin stats')
in_both 'account scores' 'account scores'
export BREAKER_NUMBER_LEVELS_MIDDLE_MIN=7 BREAKER_NUMBER_LEVELS_MIDDLE_MAX=7
in_both 'Saving a game' 'play number <seven.txt'

breaker check --json <passwords.txt >ours.json
node zxcvbn.js check <passwords.txt >theirs.json
printf '\nThe scores of check and zxcvbn agree on %s passwords.\n' "$(node zxcvbn.js agree ours.json theirs.json)"
