-- One atomic change to one room, with optimistic locking on the revisions of its parts.
-- KEYS: revisions, parts, the id of this node's last write, the room's channel
-- ARGV: node, write id (the idempotency key), code, whether that code is claimed, expiry, then three lists, each after its length:
--       expected (name, revision), written (name, revision, body), deleted (name)
local revisions, parts, lastWrite, channel = unpack(KEYS)
local node, id, code, claimed, expires = unpack(ARGV, 1, 5)

local read = 5
local function take()
  read = read + 1
  return ARGV[read]
end

for _ = 1, tonumber(take()) do
  local name = take()
  if (redis.call('HGET', revisions, name) or '0') ~= take() then
    -- A write that is sent again because its answer was lost conflicts with itself.
    return {redis.call('GET', lastWrite) == id and 'saved' or 'conflict'}
  end
end

local old = redis.call('HGET', parts, '@code')
if old ~= code and claimed ~= 'true' then
  return {'unclaimed'}
end

redis.call('HSET', parts, '@code', code, '@expires', expires)
for _ = 1, tonumber(take()) do
  local name = take()
  redis.call('HSET', revisions, name, take())
  redis.call('HSET', parts, name, take())
end
for _ = 1, tonumber(take()) do
  local name = take()
  redis.call('HDEL', revisions, name)
  redis.call('HDEL', parts, name)
end
redis.call('SET', lastWrite, id, 'EX', 60)
redis.call('SPUBLISH', channel, node)
return {'saved', old ~= code and old or nil}
