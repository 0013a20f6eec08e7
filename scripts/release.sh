#!/bin/sh
# Builds dist/: an archive for each platform, a .deb for each Linux one, and their
# checksums. The version is the one that Go takes from git: tag the commit first.
# Needs Go, git, tar and zip.
set -eu
cd "$(dirname "$0")/.."
rm -rf dist
stage=dist/stage
mkdir -p $stage/completions $stage/man

build() { CGO_ENABLED=0 go build -buildvcs=true -trimpath -ldflags '-s -w' -o "$1" .; }

build $stage/native
VERSION=$($stage/native --version | sed 's/.* //; s/^v//')
for shell in bash zsh fish; do
    $stage/native completion $shell >$stage/completions/breaker.$shell
done
for page in docs/man/*; do
    gzip -9n <"$page" >"$stage/man/${page##*/}.gz"
done

# The licences of the code that is linked in ask to travel with the binary.
{
    cat NOTICE.md
    # Go's own licence is that of golang.org/x. Debian's Go has no copy in GOROOT.
    printf '\n## Go\n\n' && cat "$(go list -m -f '{{.Dir}}' golang.org/x/sys)/LICENSE"
    for os in linux darwin windows; do
        GOOS=$os go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}} {{$.Dir}}{{end}}{{end}}' .
    done | while read -r module top folder; do
        # A package may have a licence of its own, below the module's.
        while [ "${#folder}" -ge "${#top}" ]; do
            find "$folder" -maxdepth 1 -type f ! -name '*.go' \( -iname '*licen[cs]e*' -o -iname 'notice*' -o -iname 'copying*' \) |
                while read -r file; do echo "$module${file#"$top"} $file"; done
            folder=${folder%/*}
        done
    done | LC_ALL=C sort -u | while read -r name file; do
        printf '\n## %s\n\n' "$name" && cat "$file"
    done
} >$stage/NOTICE.md

{
    cat LICENSE
    printf '\n%s\n' "The program also embeds word lists under CC BY 4.0, CC BY-SA 4.0 and ODC-BY 1.0,
and Go libraries under licences of their own. Their authors and terms are in
/usr/share/doc/breaker/NOTICE.md.

Two parts are under the MPL-2.0, whose text is in /usr/share/common-licenses/MPL-2.0.
The source of golang-lru is at https://github.com/hashicorp/golang-lru, and that of
the Public Suffix List at https://publicsuffix.org/list/public_suffix_list.dat."
} >$stage/copyright

# Debian asks for a changelog. An entry in its format would need an address.
echo 'The changes are in /usr/share/doc/breaker/CHANGELOG.md.' | gzip -9n >$stage/changelog.gz

(cd $stage && GOBIN=$PWD go install github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0)
for os in linux darwin windows; do
    for arch in amd64 arm64; do
        name=breaker_${VERSION}_${os}_$arch
        mkdir $stage/"$name"
        cp -R README.md CHANGELOG.md LICENSE docs $stage/NOTICE.md $stage/completions $stage/"$name"
        (export GOOS=$os GOARCH=$arch && build $stage/"$name"/breaker"$(go env GOEXE)")
        if [ $os = windows ]; then
            (cd $stage && zip -qr ../"$name".zip "$name")
        else
            tar -C $stage -czf dist/"$name".tar.gz "$name"
        fi
        if [ $os = linux ]; then
            VERSION=$VERSION ARCH=$arch BINARY=$stage/$name/breaker \
                $stage/nfpm package --config scripts/nfpm.yaml --target dist/"$name".deb
        fi
    done
done
rm -rf $stage
cd dist
sha256sum breaker_* | tee SHA256SUMS
