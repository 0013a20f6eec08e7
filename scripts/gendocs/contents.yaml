# What each man page takes from docs/. contents.go says what the fields mean.
#
# A link to a section leads to the page that it describes, or else to the first page here that has it.

# What a command reads, and how it can end. These name rows of the tables in docs/.
shared:
  - &nothing
    codes: [0, 1, 2, 128+n]
    files: []
    variables: [NO_COLOR, TERM]
  - &settings
    codes: [0, 1, 2, 128+n]
    files: [~/.config/breaker/config.yaml]
    variables: [BREAKER_CONFIG, BREAKER_*, XDG_CONFIG_HOME, NO_COLOR, TERM]
  - &paths
    <<: *settings
    variables: [BREAKER_CONFIG, BREAKER_*, XDG_CONFIG_HOME, XDG_DATA_HOME, NO_COLOR, TERM]
  - &store
    codes: [0, 1, 2, 4, 128+n]
    files: [~/.config/breaker/config.yaml, ~/.local/share/breaker/breaker.db]
    variables: [BREAKER_CONFIG, BREAKER_*, XDG_CONFIG_HOME, XDG_DATA_HOME, NO_COLOR, TERM, TZ]
  - &signIn
    codes: [0, 1, 2, 4, 128+n]
    files: [~/.config/breaker/config.yaml, ~/.local/share/breaker/breaker.db, ~/.local/state/breaker/signin-*]
    variables: [BREAKER_CONFIG, BREAKER_*, XDG_CONFIG_HOME, XDG_DATA_HOME, XDG_STATE_HOME, NO_COLOR, TERM, TZ]

pages:
  - name: rules
    topic: {section: 7, summary: The language of a site's password rules}
    description: rules.md
    sections: [rules.md#rules, rules.md#classes, rules.md#making-passwords]
    see: [breaker pwgen, breaker check]
  - name: settings
    topic: {section: 5, summary: The config file and its keys}
    description: configuration.md
    sections: [configuration.md#keys, configuration.md#files, configuration.md#environment]
    see: [breaker config]

  - name: breaker
    <<: *signIn
    description: usage.md
    sections:
      - usage.md#menus
      - scripting.md
      - scripting.md#answering-questions
      - scripting.md#passwords
      - scripting.md#json-and-csv
      - scripting.md#encodings
      - scripting.md#workbooks
      - scripting.md#limits
      - scripting.md#what-is-promised
  - {name: breaker help, <<: *nothing, description: usage.md#help}
  - {name: breaker completion, <<: *nothing, description: usage.md#completion}

  - name: breaker play breaker
    <<: *signIn
    description: games.md#password-breaker
    sections:
      - games.md#counting-letters
      - games.md#what-you-can-type
      - games.md#keys-of-the-word-game
      - games.md#screens-and-plain-lines
      - games.md#skill
      - games.md#variants
      - games.md#the-daily-puzzle
      - games.md#one-try-a-day
      - games.md#challenges
      - games.md#word-lists
      - games.md#how-a-board-is-drawn
      - games.md#in-every-game
  - name: breaker play
    <<: *signIn
    description: games.md
    sections:
      - games.md#password-breaker
      - games.md#counting-letters
      - games.md#what-you-can-type
      - games.md#keys-of-the-word-game
      - games.md#in-every-game
    see: [breaker play breaker]
  - name: breaker play leak
    <<: *signIn
    description: games.md#the-leak
    sections:
      - games.md#clues
      - games.md#attacks
      - games.md#keys-of-the-leak
      - games.md#screens-and-plain-lines
      - games.md#the-ending
      - games.md#the-daily-leak
      - games.md#one-try-a-day
      - games.md#in-every-game
  - name: breaker play number
    <<: *signIn
    description: games.md#the-number-game
    sections: [games.md#in-every-game]
  - name: breaker leaderboard
    <<: *signIn
    description: games.md#the-leaderboard
    json: [json.md#leaderboard]
  - name: breaker solve
    <<: *settings
    description: games.md#the-solver
    sections: [games.md#how-good-its-guess-is, games.md#counting-letters, games.md#word-lists]
    json: [json.md#solve]
    exit: games.md#exit-status-of-solve
    codes: [128+n]

  - name: breaker pwgen
    <<: *nothing
    synopsis:
      - breaker pwgen [WORD NUMBER]
      - breaker pwgen --batch FILE
      - breaker pwgen -s [LENGTH [COUNT]] [flags]
      - breaker pwgen -p [WORDS [COUNT]] [flags]
    description: passwords.md#making-passwords
    options: passwords.md#options-of-pwgen
    sections: [passwords.md#the-recipe, passwords.md#batches, passwords.md#strong-passwords]
    json: [json.md#pwgen]
    exit: passwords.md#exit-status-of-pwgen
    codes: [128+n]
    see: [breaker check]
  - name: breaker check
    <<: *nothing
    description: passwords.md#the-strength-check
    options: passwords.md#options-of-check
    sections:
      - passwords.md#verdicts-and-scores
      - passwords.md#what-counts-as-strong
      - passwords.md#doubtful-passwords
      - passwords.md#gates
      - passwords.md#your-own-list
      - passwords.md#breached-passwords
      - passwords.md#what-the-check-knows
    json: [json.md#check, json.md#advice-codes]
    exit: passwords.md#exit-status-of-check
    codes: [128+n]
    see: [breaker pwgen]
  - name: breaker audit
    <<: *nothing
    description: passwords.md#the-audit
    sections:
      - passwords.md#findings
      - passwords.md#exports
      - passwords.md#what-counts-as-one-account
      - passwords.md#what-counts-as-nearly-reused
      - passwords.md#your-own-list
      - passwords.md#breached-passwords
    json: [json.md#audit]
    exit: passwords.md#exit-status-of-audit
    codes: [128+n]

  - {name: breaker account, <<: *signIn, description: accounts.md}
  - {name: breaker account create, <<: *store, description: accounts.md#account-create}
  - name: breaker account login
    <<: *signIn
    description: accounts.md#account-login
    sections: [accounts.md#staying-signed-in, accounts.md#blocked-accounts]
  - name: breaker account logout
    <<: *signIn
    description: accounts.md#account-logout
    codes: [0, 1, 2, 128+n]
  - {name: breaker account passwd, <<: *signIn, description: accounts.md#account-passwd}
  - {name: breaker account status, <<: *signIn, description: accounts.md#account-status, json: [json.md#account-status]}
  - {name: breaker account level, <<: *signIn, description: accounts.md#account-level, json: [json.md#account-level]}
  - {name: breaker account stats, <<: *signIn, description: accounts.md#account-stats, json: [json.md#account-stats]}
  - name: breaker account scores
    <<: *signIn
    description: accounts.md#account-scores
    json: [json.md#account-scores-and-admin-stats]

  - {name: breaker admin, <<: *signIn, description: admin.md, sections: [admin.md#a-class-by-commands]}
  - {name: breaker admin init, <<: *store, description: admin.md#admin-init}
  - {name: breaker admin block, <<: *signIn, description: admin.md#admin-block}
  - {name: breaker admin unblock, <<: *signIn, description: admin.md#admin-unblock}
  - {name: breaker admin reset, <<: *signIn, description: admin.md#admin-reset}
  - {name: breaker admin delete, <<: *signIn, description: admin.md#admin-delete}
  - {name: breaker admin backup, <<: *signIn, description: admin.md#admin-backup}
  - {name: breaker admin restore, <<: *signIn, description: admin.md#admin-restore}
  - name: breaker admin players
    <<: *signIn
    description: admin.md#admin-players
    json: [json.md#admin-players]
  - name: breaker admin stats
    <<: *signIn
    description: admin.md#admin-stats
    json: [json.md#account-scores-and-admin-stats, json.md#admin-stats---summary]
  - name: breaker admin import
    <<: *signIn
    description: admin.md#admin-import
    options: admin.md#options-of-import
    sections: [admin.md#columns, admin.md#rows-that-are-not-pupils, admin.md#a-later-list]
    json: [json.md#admin-import]
    exit: admin.md#exit-status-of-import
    codes: [2, 4, 128+n]
  - {name: breaker admin challenge, <<: *signIn, description: admin.md#admin-challenge}
  - name: breaker admin challenge create
    <<: *signIn
    description: admin.md#admin-challenge-create
    sections: [admin.md#your-own-vocabulary]
  - name: breaker admin challenge list
    <<: *signIn
    description: admin.md#admin-challenge-list
    json: [json.md#admin-challenge-list]
  - {name: breaker admin challenge close, <<: *signIn, description: admin.md#admin-challenge-close}
  - {name: breaker admin challenge reopen, <<: *signIn, description: admin.md#admin-challenge-reopen}
  - {name: breaker admin challenge delete, <<: *signIn, description: admin.md#admin-challenge-delete}

  - name: breaker teach
    description: hosting.md#from-your-laptop
    sections:
      - teaching.md
      - teaching.md#before-the-lesson
      - teaching.md#in-the-lesson
      - teaching.md#if-pupils-cannot-open-the-address
      - teaching.md#a-lesson-of-45-minutes
      - teaching.md#after-the-lesson
      - teaching.md#several-classes
      - teaching.md#backups
      - security.md#the-desk
    codes: [0, 1, 2, 128+n]
    files:
      - ~/.config/breaker/config.yaml
      - ~/.local/share/breaker/breaker.db
      - ~/.local/share/breaker/CLASS.db
      - ~/.local/state/breaker/desk-port
    variables:
      [BREAKER_CONFIG, BREAKER_*, XDG_CONFIG_HOME, XDG_DATA_HOME, XDG_STATE_HOME, XDG_DOWNLOAD_DIR, NO_COLOR, TERM, TZ]
    see: [breaker serve]
  - name: breaker serve
    <<: *store
    description: hosting.md#from-a-server
    options: hosting.md#options-of-serve
    sections:
      - hosting.md
      - hosting.md#the-pupils-pages
      - security.md#plain-http
      - security.md#blocking
      - hosting.md#limits-of-the-server
    codes: [1, 2, 128+n]
    see: [breaker menu]
  - name: breaker menu
    <<: *store
    description: hosting.md#over-ssh
    sections: [hosting.md#setting-up-the-host, hosting.md#looking-after-the-host]
    see: [breaker serve]

  - {name: breaker config, <<: *paths, description: configuration.md#the-config-command, see: [settings]}
  - {name: breaker config path, <<: *paths, description: configuration.md#config-path, json: [json.md#config-path]}
  - name: breaker config init
    <<: *settings
    description: configuration.md#config-init
    variables: [BREAKER_CONFIG, XDG_CONFIG_HOME, NO_COLOR, TERM]
  - name: breaker config show
    <<: *paths
    description: configuration.md#config-show
    json: [json.md#config-show]
