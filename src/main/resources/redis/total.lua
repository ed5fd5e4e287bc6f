-- Adds a node's changes to the total of stored bytes.
-- KEYS: the total, the lock on recounting it
-- ARGV: the bytes to add, the seconds between recounts
-- Gives the total, and 1 if this node is to recount it.
local total = ARGV[1] == '0' and tonumber(redis.call('GET', KEYS[1]) or 0) or redis.call('INCRBY', KEYS[1], ARGV[1])
return {total, redis.call('SET', KEYS[2], 1, 'NX', 'EX', ARGV[2]) and 1 or 0}
