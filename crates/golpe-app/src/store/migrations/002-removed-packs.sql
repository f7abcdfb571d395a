-- A pack that is removed, or replaced by a new version, can be brought back until it is deleted for good.
ALTER TABLE packs ADD COLUMN removed_at INTEGER;
