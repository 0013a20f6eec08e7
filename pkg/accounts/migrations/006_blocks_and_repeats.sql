-- blocked is set by wrong passwords too. Earlier formats did not keep the two kinds apart. Wrong passwords
-- left a count of two or more, and ended no sign-in, so any other block is taken to be the admin's.
ALTER TABLE accounts ADD COLUMN blocked_by_admin INTEGER NOT NULL DEFAULT 0;
UPDATE accounts SET blocked_by_admin = 1
WHERE blocked AND (failures < 2 OR id IN (SELECT account_id FROM ended_sessions WHERE reason = 'blocked'));

-- A challenge's results lose their round_id when it is deleted. This keeps them apart from a mode of its name.
ALTER TABLE results ADD COLUMN challenge_deleted INTEGER NOT NULL DEFAULT 0;

-- These keep the pages that refresh themselves quick, however many games have been played.
CREATE INDEX results_with_scores ON results (game, level) WHERE score IS NOT NULL;
CREATE INDEX free_tries_by_player ON tries (account_id) WHERE daily_date IS NULL AND round_id IS NULL;
CREATE INDEX free_tries_by_level ON tries (game, level) WHERE daily_date IS NULL AND round_id IS NULL;

-- The forms that have lately tried an account's password, so that one which is sent again costs no try.
-- Each BLOB is a SHA-256 sum.
CREATE TABLE tried_forms (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    form       BLOB NOT NULL, -- of the form's ID
    tried      BLOB NOT NULL, -- of the ID and the Argon2 hash of what was typed
    password   BLOB NOT NULL, -- of the account's password_hash at the time
    tried_at   INTEGER NOT NULL,
    PRIMARY KEY (account_id, form, tried)
) STRICT, WITHOUT ROWID;
