#!/bin/sh
# Times whole processes beside their peers, and prints the rows of
# docs/performance.md. Needs Go, gcc, 6 GB of disk, and Debian's hyperfine,
# libzxcvbn-dev, pwgen, python3-django, sqlite3, time, wamerican and xkcdpass. It
# takes up to 25 minutes.
set -eu
project=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

CGO_ENABLED=0 go build -C "$project" -o "$work" . ./scripts/bench/empty ./scripts/bench/breaches
gcc -O2 -o zxcvbn "$project/scripts/bench/zxcvbn.c" -lzxcvbn
export PATH="$work:$PATH" XDG_CONFIG_HOME="$work/home" XDG_STATE_HOME="$work/home"

# compare WORK PEER TURNS RUNS COMMAND PEER_COMMAND prints a row. The two take
# short turns, so that a change in the machine's load falls on both.
compare() {
    case "$5$6" in
    *'<'*) shell='sh' ;; # hyperfine subtracts the shell's own time
    *) shell=none ;;
    esac
    for _ in $(seq "$3"); do
        hyperfine --shell $shell --style none --ignore-failure --runs "$4" --export-csv times.csv "$5" "$6" 2>hyperfine.log ||
            { cat hyperfine.log >&2 && exit 1; }
        sed 1d times.csv
    done >turns.csv
    /usr/bin/time -q -f %M -o memory sh -c "exec $5" </dev/null >/dev/null 2>&1 ||
        [ "${5#breaker audit}" != "$5" ] || { echo "failed: $5" >&2 && exit 1; } # an audit's findings are a failure
    awk -F, -v work="$1" -v peer="$2" -v turns="$3" -v kib="$(cat memory)" '
        { ms[NR % 2] += $(NF - 4) * 1000 / turns }
        END {
            ratio = sprintf("%.1f times as %s", ms[1] < ms[0] ? ms[0] / ms[1] : ms[1] / ms[0], ms[1] < ms[0] ? "fast" : "long")
            printf "| %s | %s | %s | %.0f MiB |\n", work, peer, ratio, kib / 1024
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
            FROM generate_series(1, $3) CROSS JOIN accounts a ON name_key = 'player' || (value % $2 + 1);
        INSERT INTO results (account_id, game, level, outcome, guesses, assisted, daily_date, played_at, duration_ms)
            SELECT id, 'breaker', 'hard', 'won', 3, 0, date('now', 'localtime'), unixepoch(), id
            FROM accounts WHERE name_key != 'admin' LIMIT 30"
} >/dev/null

rows() { awk -v n="$1" 'BEGIN { for (i = 0; i < n; i++) print "newyorkcity," i }'; }

vault() { awk -v n="$1" 'BEGIN { print "name,url,username,password"; for (i = 0; i < n; i++) print "Site " i ",https://site" i ".example,user" i ",hT7qLw0ZxK3vBn9R" }'; }

words() {
    awk -v n="$1" -v letters="$2" 'BEGIN {
        srand(1)
        for (i = 0; i < n; i++) {
            for (word = ""; length(word) < letters;) word = word sprintf("%c", 97 + int(rand() * 26))
            print word
        }
    }'
}

dictionary=/usr/share/dict/american-english
grep -E '^[a-z]{7}$' $dictionary | head -5000 >5000.txt
words 400000 7 >400k.txt
words 4000000 7 >4m.txt
rows 100000 >100k.csv
rows 1000000 >1m.csv
for _ in 1 2 3 4 5 6; do
    sed 1d "$project/pkg/strength/testdata/known-space.tsv" | cut -f2
    sed 1d "$project/pkg/strength/testdata/strength.tsv" | cut -f1
done | head -20000 >passwords.txt
zcat /usr/lib/python3/dist-packages/django/contrib/auth/common-passwords.txt.gz >django.txt
words 50000 8 >short.txt
echo 'Fortnite2025!' >one.txt
head -1000 passwords.txt >1000.txt
vault 10000 >vault-10k.csv
vault 100000 >vault-100k.csv
breaches -mb 5 >5mb.txt
breaches -mb 5000 >5gb.txt
echo 7 >seven.txt
recipe='breaker pwgen newyorkcity 892'
version='breaker --version'
play='breaker play --mode hard --words'

echo '| Work | Beside | Ratio | Memory |'
echo '|---|---|---|---|'
compare 'The recipe' 'An empty command with cobra, viper and survey' 200 5 "$recipe" empty
compare 'One random password' "C's pwgen" 200 5 'breaker pwgen -s 16 1' 'pwgen -s 16 1'
compare '1,000,000 random passwords' "C's pwgen" 8 1 'breaker pwgen -s 16 1000000' 'pwgen -s 16 1000000'
one='taskset -c 0'
compare 'The same on one core' "C's pwgen" 4 1 "$one breaker pwgen -s 16 1000000" "$one pwgen -s 16 1000000"
rules='minlength: 8; maxlength: 16; max-consecutive: 2; required: lower; required: upper; required: digit; required: [!#$%&*@^]'
compare "The same under a site's rules" 'No rules' 5 2 "breaker pwgen -s --rules '$rules' 16 1000000" 'breaker pwgen -s 16 1000000'
compare '1,000,000 passphrases' xkcdpass 2 1 'breaker pwgen -p 6 1000000' 'xkcdpass -n 6 -c 1000000'
compare 'The same on one core' xkcdpass 1 1 "$one breaker pwgen -p 6 1000000" 'xkcdpass -n 6 -c 1000000'
for list in "Django's 20,000 common passwords:django.txt" '20,000 generated passwords:passwords.txt' \
    '50,000 random ones of 8 letters:short.txt'; do
    file=${list#*:}
    compare "Checking ${list%:*}" 'A C loop over libzxcvbn' 10 1 "breaker check --json <$file" "zxcvbn <$file"
    compare 'The same on one core' 'That loop' 15 1 "$one breaker check --json <$file" "$one zxcvbn <$file"
done
compare 'Checking one' "$version" 100 5 'breaker check <one.txt' "$version"
compare '1,000, in 5 GB of breaches' '5 MB' 20 3 'breaker check --breached 5gb.txt <1000.txt' 'breaker check --breached 5mb.txt <1000.txt'
compare 'Auditing 100,000 entries with one password' '10,000' 3 1 'breaker audit vault-100k.csv' 'breaker audit vault-10k.csv'
compare 'A batch of 1,000,000 rows' '100,000 rows' 10 1 'breaker pwgen --batch 1m.csv' 'breaker pwgen --batch 100k.csv'
compare 'Solving the classic list exactly' "$version" 100 5 'breaker solve' "$version"
compare 'Solving 5,000 words' "$version" 10 3 'breaker solve --words 5000.txt' "$version"
compare 'Starting Hard on american-english' "$version" 20 3 "$play $dictionary" "$version"
compare 'Starting a variant' "$version" 40 5 'breaker play --variant fresh' "$version"
compare 'Starting the leak' "$version" 40 5 'breaker play leak' "$version"
compare 'Starting Hard on 4,000,000 words' '400,000 words' 6 1 "$play 4m.txt" "$play 400k.txt"

# The stores come last, since the admin's sign-in lasts only 15 minutes.
fill small.db 30 1000
fill large.db 10000 1000000
in_both() { compare "$1, 1,000,000 results" '1,000 results' 30 5 "breaker --store large.db $2" "breaker --store small.db $2"; }
(
    export XDG_STATE_HOME="$work/admin"
    in_both 'admin stats' 'admin stats'
)
in_both 'The leaderboard' leaderboard
in_both 'account scores' 'account scores'
export BREAKER_NUMBER_LEVELS_MIDDLE_MIN=7 BREAKER_NUMBER_LEVELS_MIDDLE_MAX=7
in_both 'Saving a game' 'play number <seven.txt'

yes 'A Pupil' | head -1000 >class.txt
XDG_STATE_HOME="$work/admin" /usr/bin/time -o import -f 'Importing 1,000 pupils: %e s, %P of one core, %M KiB.' \
    breaker --store small.db admin import class.txt >/dev/null 2>&1
echo && cat import && echo
go test -C "$project" ./internal/e2e -run NONE -bench Serve -benchtime 1x | grep ^Benchmark
# One lesson has 58 steps, whose 99th percentile would be only the slowest.
go test -C "$project" ./internal/e2e -run NONE -bench 'Nuisance|Watchers' -benchtime 4x | grep ^Benchmark
go test -C "$project" ./internal/e2e -run NONE -bench 'FirstScreen|Desk|Year' -benchtime 200x | grep ^Benchmark
go test -C "$project" ./internal/game/leak -run NONE -bench Budget -benchtime 10x | grep ^Benchmark
