#!/bin/sh
# Runs a Windows build under Wine: the recipe, a saved game, a restore, and `teach` up to a
# pupil's sign-in. Needs curl and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32.
set -eu
program=$(realpath "$1")
work=$(mktemp -d)
export WINEPREFIX="$work/prefix" WINEDEBUG=-all BREAKER_NUMBER_LEVELS_MIDDLE_MAX=1
trap '/usr/lib/wine/wineserver -k || true; rm -rf "$work"' EXIT # ends only this prefix's programs
cd "$work"

# Wine's services hold a pipe open, so all output goes to files.
/usr/lib/wine/wine64 wineboot -i >boot.log 2>&1

# Go takes its randomness from a library that Wine 8 lacks.
cat >prng.c <<'END'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG size);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T size) { return SystemFunction036(buffer, size); }
END
x86_64-w64-mingw32-gcc -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" prng.c -ladvapi32

# expect INPUT TEXT ARGUMENT...
expect() {
    echo "$1" >input
    wanted=$2
    shift 2
    /usr/lib/wine/wine64 "$program" "$@" <input >output 2>&1
    grep "$wanted" output || { cat output && exit 1; }
}

expect '' 'N@wyorkci+y892' pwgen newyorkcity 892
expect abc123 created account create alice --password-stdin
expect abc123 'Signed in' account login alice --password-stdin
expect 1 'Score: 100' play number
expect '' 'won  *100' account scores
expect 'a long secret' 'is set up' admin init --password-stdin
expect 'a long secret' 'Backed up' admin backup backup.db --password-stdin
expect 'a long secret' alice admin players --store backup.db --password-stdin
expect 'a long secret' 'is restored' admin restore backup.db --yes --password-stdin

/usr/lib/wine/wine64 "$program" teach 9b --listen 127.0.0.1:0 --no-browser </dev/null >teach.out 2>teach.log &
for _ in $(seq 100); do
    [ "$(wc -l <teach.out)" -lt 2 ] || break
    sleep 0.2
done
pupils=$(sed -n 1p teach.out)
link=$(sed -n 2p teach.out)
desk=${link%/?key=*}
visit() { curl --silent --show-error --fail --location --noproxy '*' --cookie cookies --cookie-jar cookies "$@"; }

# post sends a form, stamped as one on its site's first page.
post() {
    owner=$(visit "$(echo "$2" | cut -d/ -f1-3)/" | sed -n 's/.*data-owner="\([^"]*\)".*/\1/p')
    visit --data "form=$$&for=$owner&$1" "$2"
}

post "key=${link#*key=}&password=a+long+secret&repeat=a+long+secret" "$desk/desk/setup" | grep -o '<h1>Your class'
list=$(post 'names=Ada+Test' "$desk/desk/pupils" | sed -n 's/.*name="list" value="\([^"]*\)".*/\1/p' | head -1)
password=$(post "list=$list" "$desk/desk/logins" | sed -n 's/.*class="password">\([^<]*\).*/\1/p')
post "name=ada.test&password=$password" "$pupils/signin" | grep -o '<h1>ada.test.*menu'
visit --head "$pupils/static/style.css" | grep -i '^content-type: text/css'
post sure=yes "$desk/desk/stop" | grep -o 'Everything is saved'
wait $!
