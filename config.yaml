# Settings for breaker. These are the defaults: a file of your own needs only
# the keys that it changes. `breaker help settings` says where that file goes,
# and `breaker config show` prints the settings in force.

storage:
  # The store, which is the file of accounts and results. Empty means
  # `breaker.db` in the data folder. `--store` overrides it.
  path: ""

terminal:
  # Whether to use plain lines in place of the games' screens and the arrow-key
  # menus, as `--plain` does. That suits a screen reader.
  plain: false

breaker:
  # The word game's words: the name of a list in `word_lists`, the built-in
  # `eff`, or the path of a file. The daily puzzle uses `eff`, unless you set
  # this key or change the list `classic`. An unchanged copy of both, as from
  # `config init`, does not count.
  words: classic
  # Lists of words, by name.
  word_lists:
    classic: [about, after, again, below, could, every, first, found, great,
      house, large, learn, never, other, place, plant, point, right, small,
      sound, spell, still, study, their, there, these, thing, think, three,
      water, where, which, world, would, write]
  # The most words on a board, from 1 to 500. From a longer list, that many are
  # drawn at random.
  board_size: 35
  # How the letters of a wrong guess are counted: `shared`, `repeats` or
  # `position`.
  feedback: shared
  # The word game's modes, by name. A mode has `guesses`, where 0 is unlimited.
  # The daily puzzle and the challenges are played in `hard`.
  modes:
    easy: {guesses: 0}
    hard: {guesses: 5}
  # The puzzles of `--variant`, by name. A new one needs `words`, `length`,
  # `feedback` and `guesses`, and may have a `board_size` of its own. A length
  # of 0 takes the length that most words of the list have.
  variants:
    fresh: {words: eff, length: 5, feedback: shared, guesses: 5}
    jotto: {words: eff, length: 5, feedback: repeats, guesses: 5}
    fallout: {words: eff, length: 7, feedback: position, guesses: 4, board_size: 14}

number:
  # The number game's level for a player who has chosen none.
  default_level: middle
  # The score with which a number game starts.
  start_score: 100
  # The number game's levels, by name. The number is from `min` to `max`, the
  # player has `trials` guesses, and each miss costs `penalty` points. A new
  # level needs all four.
  levels:
    easy: {min: 1, max: 50, trials: 5, penalty: 10}
    middle: {min: 1, max: 50, trials: 3, penalty: 15}
    expert: {min: 1, max: 100, trials: 2, penalty: 25}

accounts:
  # How many wrong passwords in a row block an account.
  login_attempts: 3
  # How long a player's sign-in lasts, in `h`, `m` or `s`, as in `45m` or `8h`.
  # It does not apply to a player who chooses to stay signed in.
  login_lifetime: 8h
  # The rule for players' new passwords: their shortest and longest length, and
  # whether they may hold only ASCII letters and digits.
  password: {min_length: 6, max_length: 6, alphanumeric: true}
