-- A rematch is played by someone who knows the shadow, so it counts in no record.
ALTER TABLE fights ADD COLUMN is_rematch INTEGER NOT NULL DEFAULT 0;
-- How many events had happened when the player left the rest to the coach.
ALTER TABLE fights ADD COLUMN handed_over_at INTEGER;

-- The types that a player has struck off, each with how many events had happened by then.
CREATE TABLE struck_types (
    fight INTEGER NOT NULL REFERENCES fights (id),
    element TEXT NOT NULL,
    events INTEGER NOT NULL,
    PRIMARY KEY (fight, element)
) STRICT, WITHOUT ROWID;

-- What is removed can be brought back until it is deleted for good.
ALTER TABLE battles ADD COLUMN is_removed INTEGER NOT NULL DEFAULT 0;

-- `revision` counts a team's changes, and so tells a stale one.
CREATE TABLE teams (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pack TEXT NOT NULL,
    name TEXT NOT NULL,
    paste TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    is_removed INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The key of a name that a league's team once had, and its name now.
CREATE TABLE former_team_names (
    league TEXT NOT NULL,
    former TEXT NOT NULL,
    present TEXT NOT NULL,
    PRIMARY KEY (league, former)
) STRICT, WITHOUT ROWID;
