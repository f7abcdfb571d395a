-- `key` is the name without its case, accents or spaces.
CREATE TABLE bowlers (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE
) STRICT;

-- `revision` counts a series' changes, and so tells a stale one.
CREATE TABLE series (
    id INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL DEFAULT 0
) STRICT;

-- One bowler's game. It repeats what its series shares, so that statistics read one table in one pass.
-- `save` is null for a game known only by its total, and `total` for one that is not complete.
-- `origin` is what an imported game was when it came in, so that it is known again after a change.
CREATE TABLE bowled (
    id INTEGER PRIMARY KEY,
    series INTEGER NOT NULL REFERENCES series (id),
    bowler INTEGER NOT NULL REFERENCES bowlers (id),
    date TEXT,
    league TEXT NOT NULL,
    no_tap INTEGER NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0,
    total INTEGER,
    save TEXT,
    place TEXT NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    team INTEGER,
    average INTEGER,
    handicap INTEGER,
    origin INTEGER
) STRICT;
CREATE INDEX bowled_by_series ON bowled (series);
CREATE INDEX bowled_by_league ON bowled (league);

-- What a league's next series works its handicaps out from.
CREATE TABLE league_terms (
    league TEXT PRIMARY KEY,
    basis INTEGER NOT NULL,
    percent INTEGER NOT NULL
) STRICT;

-- A game as it was before a revision of its series.
CREATE TABLE undo (
    series INTEGER NOT NULL REFERENCES series (id),
    revision INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES bowled (id),
    save TEXT,
    total INTEGER,
    deleted INTEGER NOT NULL,
    PRIMARY KEY (series, revision, game)
) STRICT;
