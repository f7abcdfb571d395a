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
