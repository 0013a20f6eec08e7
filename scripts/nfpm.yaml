# The .deb. scripts/release.sh sets the variables and fills dist/stage.
name: breaker
version: ${VERSION}
arch: ${ARCH}
section: education # one in games would have to lie in /usr/games
priority: optional
maintainer: The breaker maintainers
license: MIT AND CC-BY-4.0 AND CC-BY-SA-4.0 AND ODC-By-1.0 AND BSD-2-Clause AND BSD-3-Clause AND Apache-2.0 AND MPL-2.0
description: |-
  games about passwords, a password generator and a strength check
  Games in which you break passwords, with accounts, scores and a teacher's
  desk; a password generator for shell scripts; and an offline strength check.
  A class can play from their browsers.
umask: 0o022
contents:
  - {src: "${BINARY}", dst: /usr/bin/breaker, expand: true, file_info: {mode: 0o755}}
  - {src: dist/stage/man/*.1.gz, dst: /usr/share/man/man1/}
  - {src: dist/stage/man/*.5.gz, dst: /usr/share/man/man5/}
  - {src: dist/stage/man/*.7.gz, dst: /usr/share/man/man7/}
  - {src: dist/stage/completions/breaker.bash, dst: /usr/share/bash-completion/completions/breaker}
  - {src: dist/stage/completions/breaker.zsh, dst: /usr/share/zsh/vendor-completions/_breaker}
  - {src: dist/stage/completions/breaker.fish, dst: /usr/share/fish/vendor_completions.d/breaker.fish}
  - {src: dist/stage/copyright, dst: /usr/share/doc/breaker/copyright}
  - {src: dist/stage/NOTICE.md, dst: /usr/share/doc/breaker/NOTICE.md}
  - {src: README.md, dst: /usr/share/doc/breaker/README.md}
  - {src: CHANGELOG.md, dst: /usr/share/doc/breaker/CHANGELOG.md}
  - {src: docs/*.md, dst: /usr/share/doc/breaker/docs/}
  - {src: docs/*.svg, dst: /usr/share/doc/breaker/docs/}
  - {src: docs/*.png, dst: /usr/share/doc/breaker/docs/}
  - {src: dist/stage/changelog.gz, dst: /usr/share/doc/breaker/changelog.Debian.gz}
