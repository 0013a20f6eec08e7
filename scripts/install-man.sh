#!/bin/sh
# Copies the man pages next to the folder where `go install` puts breaker.
# man looks there for each folder on the PATH.
set -eu
cd "$(dirname "$0")/.."
programs=$(dirname "$(go list -f '{{.Target}}' .)")
pages=$(dirname "$programs")/share/man
for section in 1 5 7; do
    mkdir -p "$pages/man$section"
    cp docs/man/*."$section" "$pages/man$section"
done
echo "The pages are in $pages. With $programs on your PATH, try: man breaker"
