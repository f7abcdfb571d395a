-- `role` is 0 for a bowler, 1 for a blind and 2 for a vacancy, whose bowler is the one with no name.
ALTER TABLE bowled ADD COLUMN role INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bowled ADD COLUMN week INTEGER;
ALTER TABLE bowled ADD COLUMN night_games INTEGER;
ALTER TABLE bowled ADD COLUMN team_name TEXT NOT NULL DEFAULT '';
ALTER TABLE bowled ADD COLUMN opponent TEXT NOT NULL DEFAULT '';
-- These are null where the handicap was given as a figure.
ALTER TABLE bowled ADD COLUMN basis INTEGER;
ALTER TABLE bowled ADD COLUMN percent INTEGER;
ALTER TABLE bowled ADD COLUMN import INTEGER;
-- The revision of its series at which its score last changed.
ALTER TABLE bowled ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
-- The bowler that it had before two were merged.
ALTER TABLE bowled ADD COLUMN merged_from INTEGER;

UPDATE bowled SET revision = series.revision FROM series
WHERE series.id = bowled.series AND series.revision > 0;

-- Version 1 kept no handicap's terms. They are taken to be its league's, or the usual ones, if those give it.
UPDATE bowled SET basis = 220, percent = 90 WHERE handicap = max(220 - average, 0) * 90 / 100;
UPDATE bowled SET basis = terms.basis, percent = terms.percent FROM league_terms AS terms
WHERE terms.league = bowled.league AND handicap = max(terms.basis - average, 0) * terms.percent / 100;

-- A name that a bowler once had, or another spelling of it, leads to that bowler.
ALTER TABLE bowlers ADD COLUMN same_as INTEGER;

CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    date TEXT NOT NULL,
    added INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    is_undone INTEGER NOT NULL DEFAULT 0
) STRICT;

-- `terms` is JSON. `import` brought them, if nobody has changed them since.
CREATE TABLE leagues (
    name TEXT PRIMARY KEY,
    terms TEXT NOT NULL,
    import INTEGER
) STRICT;
INSERT INTO leagues (name, terms)
SELECT league, '{"basis":' || basis || ',"percent":' || percent || '}' FROM league_terms;
DROP TABLE league_terms;

-- `patch` is JSON: the fields that a game has on the other side of a revision of its series.
-- `undone_at` is the revision that undid it, or 0 once it can no longer be redone.
-- `tap` is a device's own number for its request, so that one which is sent again is known.
CREATE TABLE steps (
    series INTEGER NOT NULL REFERENCES series (id),
    revision INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES bowled (id),
    patch TEXT NOT NULL,
    undone_at INTEGER,
    tap INTEGER,
    import INTEGER,
    PRIMARY KEY (series, revision, game)
) STRICT, WITHOUT ROWID;
INSERT INTO steps (series, revision, game, patch)
SELECT series, revision + 1, game,
    '{"save":' || coalesce('"' || save || '"', 'null') || ',"total":' || coalesce(total, 'null')
    || ',"deleted":' || iif(deleted, 'true', 'false') || '}'
FROM undo;
DROP TABLE undo;
