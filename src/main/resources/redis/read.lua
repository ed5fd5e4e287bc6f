-- One part of a room.
-- KEYS: revisions, parts
-- ARGV: its name
-- Gives its name, revision and body, or nothing.
local revision = redis.call('HGET', KEYS[1], ARGV[1])
if not revision then
  return {}
end
return {ARGV[1], revision, redis.call('HGET', KEYS[2], ARGV[1])}
