-- Times are Unix seconds. A released migration never changes: add the next one.

CREATE TABLE accounts (
    -- AUTOINCREMENT never reuses an id, so nothing that referred to a deleted
    -- player can reach a new one.
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL UNIQUE, -- without case or Unicode form; 'admin' is the admin
    password_hash TEXT NOT NULL,
    failures      INTEGER NOT NULL DEFAULT 0,
    blocked       INTEGER NOT NULL DEFAULT 0,
    locked_until  INTEGER NOT NULL DEFAULT 0, -- the admin is locked, never blocked
    level         TEXT NOT NULL DEFAULT '',
    created_at    INTEGER NOT NULL,
    last_login_at INTEGER
) STRICT;

CREATE TABLE sessions (
    token_hash BLOB PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    id          INTEGER PRIMARY KEY, -- the order of play
    account_id  INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game        TEXT NOT NULL,
    level       TEXT NOT NULL,
    outcome     TEXT NOT NULL CHECK (outcome IN ('won', 'lost', 'quit')),
    guesses     INTEGER NOT NULL,
    score       INTEGER,
    assisted    INTEGER NOT NULL,
    daily_date  TEXT,
    played_at   INTEGER NOT NULL,
    duration_ms INTEGER NOT NULL
) STRICT;

-- These keep the latest results, a player's scores and their best score quick
-- to find however many results there are.
CREATE INDEX results_by_game ON results (game);
CREATE INDEX results_by_player ON results (account_id, game, id, score);
CREATE UNIQUE INDEX results_daily ON results (account_id, daily_date) WHERE daily_date IS NOT NULL;
