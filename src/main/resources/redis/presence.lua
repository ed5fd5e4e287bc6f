-- Stores one node's report of who is present in a room, and gives the other nodes' reports that have not expired.
-- KEYS: presence, the room's channel
-- ARGV: node, its report, the lease in milliseconds
-- Gives the number of nodes that listen to the channel, then the reports.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local answer = {redis.call('PUBSUB', 'SHARDNUMSUB', KEYS[2])[2]}
local nodes = redis.call('HGETALL', KEYS[1])
redis.call('HSET', KEYS[1], ARGV[1], string.format('%d %s', now + ARGV[3], ARGV[2]))
redis.call('PEXPIRE', KEYS[1], ARGV[3])
for index = 1, #nodes, 2 do
  if nodes[index] ~= ARGV[1] then
    local ends, report = string.match(nodes[index + 1], '(%d+) (.*)')
    if tonumber(ends) > now then
      answer[#answer + 1] = report
      -- After Redis's clock has been set back, a dead node's report must still end within one lease.
      if tonumber(ends) > now + ARGV[3] then
        redis.call('HSET', KEYS[1], nodes[index], string.format('%d %s', now + ARGV[3], report))
      end
    else
      redis.call('HDEL', KEYS[1], nodes[index])
    end
  end
end
return answer
