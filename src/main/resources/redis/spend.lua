-- A token bucket as one number: the time at which it will be full again.
-- It is a script because a bucket that nodes compare and set would have a whole class retrying against each other.
-- KEYS: the bucket
-- ARGV: the milliseconds in which one use returns (negative to give one back), and in which all do
-- Gives 0, or the milliseconds until there is a use to take.
local time = redis.call('TIME')
local now = time[1] * 1000 + time[2] / 1000

local owed = math.max(0, (redis.call('GET', KEYS[1]) or 0) - now)
-- Redis has no monotonic clock. Nobody can owe more than the whole bucket, unless its clock has been set back.
if owed > ARGV[2] + 1 then
  owed = 0
end
owed = owed + ARGV[1]
local wait = math.floor(owed - ARGV[2])
if wait > 0 then
  return {wait}
end
if owed > 0 then
  redis.call('SET', KEYS[1], string.format('%.3f', now + owed), 'PX', math.ceil(owed))
else
  redis.call('DEL', KEYS[1])
end
return {0}
