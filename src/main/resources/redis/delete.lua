-- Deletes a room if it expires by a given time.
-- KEYS: revisions, parts, presence, the room's channel
-- ARGV: that time
-- Gives the code and the expiry that the room had and the bytes that were freed, or nothing if there was no such room.
local room = redis.call('HMGET', KEYS[2], '@code', '@expires')
if not room[1] then
  return {}
end
local freed = 0
if tonumber(room[2]) <= tonumber(ARGV[1]) then
  for _, name in ipairs(redis.call('HKEYS', KEYS[1])) do
    freed = freed + redis.call('HSTRLEN', KEYS[2], name)
  end
  redis.call('DEL', KEYS[1], KEYS[2], KEYS[3])
  redis.call('SPUBLISH', KEYS[4], 'deleted')
end
return {room[1], room[2], freed}
