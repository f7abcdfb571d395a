-- "Golp", which tells this file from another program's.
PRAGMA application_id = 0x476f6c70;

-- `save` is the game's own saved form. `events` counts its events, and so tells a stale choice.
CREATE TABLE gauntlets (
    id INTEGER PRIMARY KEY,
    mode TEXT NOT NULL,
    started_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE TABLE fights (
    id INTEGER PRIMARY KEY,
    mode TEXT NOT NULL,
    gauntlet INTEGER REFERENCES gauntlets (id),
    leg INTEGER,
    save TEXT NOT NULL,
    events INTEGER NOT NULL DEFAULT 0,
    result TEXT,
    started_at INTEGER NOT NULL DEFAULT (unixepoch()),
    UNIQUE (gauntlet, leg)
) STRICT;
CREATE INDEX fights_by_result ON fights (result, mode);

-- `warnings` is a JSON object with a list of sentences for each language.
CREATE TABLE battles (
    id INTEGER PRIMARY KEY,
    pack TEXT NOT NULL,
    bot TEXT NOT NULL,
    bot_seed INTEGER NOT NULL,
    warnings TEXT NOT NULL,
    save TEXT NOT NULL,
    events INTEGER NOT NULL DEFAULT 0,
    result TEXT,
    started_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

-- An uploaded pack is kept as the files that were given, with how to read them.
CREATE TABLE packs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    chart TEXT,
    turn_chart INTEGER NOT NULL,
    added_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE TABLE pack_files (
    pack INTEGER NOT NULL REFERENCES packs (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    is_picture INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (pack, name)
) STRICT;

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
CREATE INDEX bowled_by_bowler ON bowled (bowler);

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
