# The .deb. scripts/release.sh sets the variables and fills dist/stage.
name: breaker
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
maintainer: The breaker maintainers
license: MIT
description: |-
  games about passwords, a password generator and a strength check
  A word game in which you break a password, a number game with accounts,
  scores and an admin, and a password generator for shell scripts.
umask: 0o022
contents:
  - {src: "${BINARY}", dst: /usr/bin/breaker, expand: true, file_info: {mode: 0o755}}
  - {src: dist/stage/man/*.gz, dst: /usr/share/man/man1/}
  - {src: dist/stage/completions/breaker.bash, dst: /usr/share/bash-completion/completions/breaker}
  - {src: dist/stage/completions/breaker.zsh, dst: /usr/share/zsh/vendor-completions/_breaker}
  - {src: dist/stage/completions/breaker.fish, dst: /usr/share/fish/vendor_completions.d/breaker.fish}
  - {src: LICENSE, dst: /usr/share/doc/breaker/copyright}
  - {src: dist/stage/NOTICE.md, dst: /usr/share/doc/breaker/NOTICE.md}
  - {src: README.md, dst: /usr/share/doc/breaker/README.md}
  - {src: docs/*.md, dst: /usr/share/doc/breaker/docs/}
