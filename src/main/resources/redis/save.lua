-- One atomic change to one room, with optimistic locking on the revisions and stamps of its parts.
-- KEYS: revisions, parts, the id of this node's last write, the room's channel
-- ARGV: node, write id (the idempotency key), code, whether that code is claimed, expiry, this write's stamp, the
--       retention label, then four lists, each after its length:
--       expected (name, stamp), expected (name, revision), written (name, revision, body), deleted (name)
-- Gives the outcome. A write that was made now adds the bytes by which the room grew, and the code that it gave up.
local revisions, parts, lastWrite, channel = unpack(KEYS)
local node, id, code, claimed, expires, stamp, retention = unpack(ARGV, 1, 7)

local read = 7
local function take()
  read = read + 1
  return ARGV[read]
end

-- A write that is sent again because its answer was lost conflicts with itself.
local function conflict()
  return {redis.call('GET', lastWrite) == id and 'saved' or 'conflict'}
end

local fields, expected = {'@code'}, {}
for index = 2, tonumber(take()) + 1 do
  fields[index] = '@stamp:' .. take()
  expected[index] = take()
end
local found = redis.call('HMGET', parts, unpack(fields))
for index = 2, #fields do
  if (found[index] or '0') ~= expected[index] then
    return conflict()
  end
end
for _ = 1, tonumber(take()) do
  local name = take()
  if (redis.call('HGET', revisions, name) or '0') ~= take() then
    return conflict()
  end
end

local old = found[1]
if old ~= code and claimed ~= 'true' then
  return {'unclaimed'}
end

-- Recess 0.1.0 sets the expiry and leaves the label, so the label names the expiry that it belongs to.
redis.call('HSET', parts, '@code', code, '@expires', expires, '@retention', expires .. ' ' .. retention)
local growth = 0
for _ = 1, tonumber(take()) do
  local name = take()
  redis.call('HSET', revisions, name, take())
  local body = take()
  growth = growth + #body - redis.call('HSTRLEN', parts, name)
  redis.call('HSET', parts, name, body, '@stamp:' .. name, stamp)
end
for _ = 1, tonumber(take()) do
  local name = take()
  growth = growth - redis.call('HSTRLEN', parts, name)
  redis.call('HDEL', revisions, name)
  redis.call('HDEL', parts, name, '@stamp:' .. name)
end
redis.call('SET', lastWrite, id, 'EX', 60)
redis.call('SPUBLISH', channel, node)
return {'saved', growth, old ~= code and old or nil}
