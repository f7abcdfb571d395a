-- A run of the lab. `pack` and `base` are the ids that the app lists packs by, and `plan` is JSON.
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    pack TEXT NOT NULL,
    base TEXT,
    plan TEXT NOT NULL,
    started_at INTEGER NOT NULL DEFAULT (unixepoch()),
    removed_at INTEGER
) STRICT;

-- A run's answer before any edit, and its latest with the figures that were then changed. Both are JSON.
CREATE TABLE run_answers (
    run INTEGER NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    is_edited INTEGER NOT NULL,
    figures TEXT NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (run, is_edited)
) STRICT;
