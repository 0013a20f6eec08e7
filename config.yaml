# Settings for breaker. These are the defaults: a file of your own needs only
# the keys that it changes. `breaker config path` says where that file goes,
# and `breaker config show` prints the settings in force.

storage:
  # The file of accounts and results. Empty means breaker/breaker.db in your
  # data folder. A relative path starts from the folder of this file.
  path: ""

terminal:
  # Plain lines in place of the games' screens and the arrow-key menus, as for
  # a screen reader.
  plain: false

# The word game.
breaker:
  # The name of a list below, "eff" (built in), or the path of a file. Unless
  # you change this or its list, the daily puzzle takes its words from eff.
  words: classic
  word_lists:
    classic: [about, after, again, below, could, every, first, found, great,
      house, large, learn, never, other, place, plant, point, right, small,
      sound, spell, still, study, their, there, these, thing, think, three,
      water, where, which, world, would, write]
  # A longer list is cut to this many words at random. At most 500.
  board_size: 35
  # How letters are counted: shared, repeats or position.
  feedback: shared
  modes:
    easy: {guesses: 0} # 0 is unlimited
    hard: {guesses: 5} # also the mode of the daily puzzle and of challenges
  # More puzzles. A new one needs the first four fields; a length of 0 is the
  # list's commonest.
  variants:
    fresh: {words: eff, length: 5, feedback: shared, guesses: 5}
    jotto: {words: eff, length: 5, feedback: repeats, guesses: 5}
    fallout: {words: eff, length: 7, feedback: position, guesses: 4, board_size: 14}

# The number game.
number:
  default_level: middle
  start_score: 100
  # Each miss costs the penalty. A new level needs all four fields.
  levels:
    easy: {min: 1, max: 50, trials: 5, penalty: 10}
    middle: {min: 1, max: 50, trials: 3, penalty: 15}
    expert: {min: 1, max: 100, trials: 2, penalty: 25}

accounts:
  # Wrong passwords in a row that block an account.
  login_attempts: 3
  # How long a player's sign-in lasts, as in 45m or 8h, unless they choose on
  # their own terminal to stay signed in.
  login_lifetime: 8h
  # The rule for players' new passwords.
  password: {min_length: 6, max_length: 6, alphanumeric: true}
