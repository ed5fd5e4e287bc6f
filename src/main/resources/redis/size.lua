-- The bytes of a room's parts.
-- KEYS: revisions, parts
local bytes = 0
for _, name in ipairs(redis.call('HKEYS', KEYS[1])) do
  bytes = bytes + redis.call('HSTRLEN', KEYS[2], name)
end
return {bytes}
