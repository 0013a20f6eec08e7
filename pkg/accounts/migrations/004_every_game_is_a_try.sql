-- From this format on, any game in progress is a try. One with neither a date nor
-- a round is a free game, which gets its row in results only once it is over.
-- SQLite cannot change a CHECK, so the table is made again.
CREATE TABLE new_tries (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    daily_date TEXT,
    round_id   INTEGER REFERENCES challenge_rounds ON DELETE CASCADE,
    level      TEXT NOT NULL,
    puzzle     TEXT NOT NULL, -- a Puzzle, as JSON
    progress   TEXT NOT NULL, -- a Progress, as JSON
    began_ms   INTEGER NOT NULL, -- Unix milliseconds
    game       TEXT NOT NULL DEFAULT 'breaker',
    practice   INTEGER NOT NULL DEFAULT 0, -- it never gets a result
    CHECK (daily_date IS NULL OR round_id IS NULL)
) STRICT;

INSERT INTO sqlite_sequence SELECT 'new_tries', seq FROM sqlite_sequence WHERE name = 'tries';
INSERT INTO new_tries (id, account_id, daily_date, round_id, level, puzzle, progress, began_ms)
    SELECT id, account_id, daily_date, round_id, level, puzzle, progress, began_ms FROM tries;
DROP TABLE tries;
ALTER TABLE new_tries RENAME TO tries;

CREATE UNIQUE INDEX tries_daily ON tries (account_id, daily_date);
CREATE UNIQUE INDEX tries_by_round ON tries (round_id, account_id) WHERE round_id IS NOT NULL;

-- A daily puzzle's or a round's row says quit until the try is over. This marks it as no result yet.
ALTER TABLE results ADD COLUMN in_play INTEGER NOT NULL DEFAULT 0;

-- A browser's sign-in is good from one address only. Its expires_at moves on while it
-- is used, up to ends_at. Both columns are empty for any other sign-in.
ALTER TABLE sessions ADD COLUMN address TEXT NOT NULL DEFAULT '';
ALTER TABLE sessions ADD COLUMN ends_at INTEGER NOT NULL DEFAULT 0;

-- What a score cost, in a game that counts it. Results with it are ranked only among themselves.
ALTER TABLE results ADD COLUMN spent INTEGER;

-- The end of full_name. Empty unless a class list or the admin has shown where the surname starts.
ALTER TABLE accounts ADD COLUMN surname TEXT NOT NULL DEFAULT '';

-- The accounts that the last import made or changed, as they were before it.
CREATE TABLE last_import (
    account_id INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    import_id  TEXT NOT NULL,
    is_new     INTEGER NOT NULL,
    full_name  TEXT NOT NULL,
    surname    TEXT NOT NULL,
    school_id  TEXT NOT NULL,
    email      TEXT NOT NULL
) STRICT;
