-- What a later class list knows an imported pupil by. Empty if theirs had none.
ALTER TABLE accounts ADD COLUMN school_id TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN email TEXT NOT NULL DEFAULT '';

-- Why a sign-in ended, unless it was signed out, so that its holder can be told.
CREATE TABLE ended_sessions (
    token_hash BLOB PRIMARY KEY,
    account_id INTEGER REFERENCES accounts ON DELETE SET NULL,
    reason     TEXT NOT NULL CHECK (reason IN ('expired', 'blocked', 'reset', 'changed')),
    ended_at   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX sessions_by_account ON sessions (account_id);

-- The admin's choices for this class.
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- From this format on, a challenge's round may have a puzzle with no secret:
-- each player then draws their own.
