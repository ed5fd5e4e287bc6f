-- The time of a room's clock, as the nodes that have the room open last reported it.
-- KEYS: that time
-- ARGV: this node's time, the lease in milliseconds, whether this node takes the others' time if there is one
-- Gives the time that this node is to use.
local left = redis.call('PTTL', KEYS[1])
if ARGV[3] == 'true' and left > 0 then
  -- More than the lease is left if Redis's own clock has been set back.
  return {redis.call('GET', KEYS[1]) + math.max(0, ARGV[2] - left)}
end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return {tonumber(ARGV[1])}
