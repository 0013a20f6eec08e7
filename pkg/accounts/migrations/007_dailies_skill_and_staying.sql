-- From this format on, each game may have a daily puzzle.
DROP INDEX results_daily;
DROP INDEX tries_daily;
CREATE UNIQUE INDEX results_daily ON results (account_id, daily_date, game) WHERE daily_date IS NOT NULL;
CREATE UNIQUE INDEX tries_daily ON tries (account_id, daily_date, game);

-- How well a game was played, from 0 to 100. It is null in a game that was not rated.
ALTER TABLE results ADD COLUMN skill INTEGER;

-- The par of the result's puzzle, or 0 if that showed none.
ALTER TABLE results ADD COLUMN par INTEGER NOT NULL DEFAULT 0;
UPDATE results SET par = coalesce(t.puzzle ->> 'par', 0)
FROM tries t
WHERE t.account_id = results.account_id AND t.daily_date = results.daily_date AND json_valid(t.puzzle);

-- The player has chosen to stay signed in, so each game moves expires_at on.
ALTER TABLE sessions ADD COLUMN stays INTEGER NOT NULL DEFAULT 0;
