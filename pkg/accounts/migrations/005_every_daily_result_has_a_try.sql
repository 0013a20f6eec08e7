-- Format 1 let a win have no guess. The statistics counted it as one.
UPDATE results SET guesses = 1 WHERE outcome = 'won' AND guesses < 1;

-- Format 1 kept a daily puzzle's result, but not its board or its guesses. Each such
-- result gets a finished try on the classic board, whose details hold the result.
WITH classic(words) AS (VALUES ('[
    "about", "after", "again", "below", "could", "every", "first", "found", "great",
    "house", "large", "learn", "never", "other", "place", "plant", "point", "right", "small",
    "sound", "spell", "still", "study", "their", "there", "these", "thing", "think", "three",
    "water", "where", "which", "world", "would", "write"]'))
INSERT INTO tries (account_id, game, daily_date, level, puzzle, progress, began_ms)
SELECT account_id, game, daily_date, level,
    json_object(
        'words', json(words),
        'secret', words ->> (abs(unixepoch(daily_date)) / 86400 % json_array_length(words)),
        'rule', 'shared',
        'limit', 5,
        'proved', json('true'),
        'details', json_object('earlier', json_object(
            'outcome', outcome,
            'guesses', guesses,
            'share', 'breaker ' || daily_date || ' ' || iif(outcome = 'won', guesses, 'X') || '/5'
                || iif(assisted, ' (assisted)', '')))),
    json_object(
        'guesses', json_array(),
        'crossed', json_array(),
        'assisted', json(iif(assisted, 'true', 'false')),
        'outcome', outcome),
    played_at * 1000 - duration_ms
FROM results r, classic
WHERE daily_date IS NOT NULL
    AND NOT EXISTS (SELECT 1 FROM tries t WHERE t.account_id = r.account_id AND t.daily_date = r.daily_date)
ORDER BY r.id;
