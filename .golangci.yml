version: "2"

run:
  build-tags: [slow, testbuild]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - gocyclo
    - intrange
    - lll
    - modernize
    - nilerr
    - revive
    - rowserrcheck
    - unconvert
    - unparam
  settings:
    gocyclo:
      min-complexity: 20
    lll:
      line-length: 120
      tab-width: 4
    errcheck:
      exclude-functions:
        - (*os.File).Close # checked where it matters: after a write
        - (*database/sql.Rows).Close
        - (io.ReadCloser).Close # only read
        - (*github.com/breaker/breaker/internal/password/breach.List).Close # only read
        - (net.Listener).Close
        - (mime/multipart.File).Close # only read
        - (*github.com/breaker/breaker/pkg/accounts.Store).Close # every change is committed already
    # The layers of docs/architecture.md.
    depguard:
      rules:
        pkg:
          files: ["**/pkg/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/breaker/breaker/internal/hashcost
            - github.com/breaker/breaker/internal/newfile
            - github.com/breaker/breaker/internal/prose # for the kinds of accounts' errors
            - github.com/breaker/breaker/internal/slicex
            - github.com/breaker/breaker/pkg/pwgen # for strength
            - github.com/breaker/breaker/pkg/strength/internal
          deny:
            - pkg: github.com/breaker/breaker
              desc: the packages in pkg/ stand alone
        terminal:
          files: ["**/internal/{web,game,class,password,records}/**", "!$test"]
          deny:
            - pkg: github.com/breaker/breaker/internal/term
              desc: only the terminal's front end draws on one
        engines:
          files: ["**/internal/{term,game,class,password,records,web/pupil,web/desk}/**"]
          list-mode: lax
          allow:
            - github.com/breaker/breaker/internal/web/httpx
          deny:
            - pkg: github.com/breaker/breaker/internal/web
              desc: only cmd starts a site, and the two sites know nothing of each other
        games:
          files: ["**/internal/game/*/**", "!**/internal/game/play/**", "**/internal/config/**", "!$test"]
          deny:
            - pkg: github.com/breaker/breaker/internal/game/
              desc: no game knows another, and the config knows none
        httpx:
          files: ["**/internal/web/httpx/**"]
          deny:
            - pkg: github.com/breaker/breaker/internal/game
              desc: httpx knows no game
            - pkg: github.com/breaker/breaker/internal/class
              desc: httpx knows no class
        survey:
          files: ["!**/internal/term/console/**", "!**/scripts/**"]
          deny:
            - pkg: github.com/AlecAivazis/survey
              desc: ask through internal/term/console
        bubbletea:
          files: ["!**/internal/term/screen/**"]
          deny:
            - pkg: charm.land/bubbletea
              desc: draw through internal/term/screen
        sqlite:
          files: ["!**/pkg/accounts/**"]
          deny:
            - pkg: modernc.org/sqlite
              desc: reach the store through pkg/accounts

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
