-- The retention period that expires_at was worked out from, so that a new setting can move it.
ALTER TABLE rooms ADD COLUMN retention TEXT NOT NULL DEFAULT '';
