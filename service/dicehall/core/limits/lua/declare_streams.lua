#!lua flags=allow-oom
-- Record one node's count of open streams, and add up those of all nodes that are still renewing.
local counts = KEYS[1]
local node, count, now, lease = ARGV[1], ARGV[2], tonumber(ARGV[3]), ARGV[4]

redis.call('HSET', counts, node, count .. ' ' .. ARGV[3])
redis.call('PEXPIRE', counts, lease)

local total, stored = 0, redis.call('HGETALL', counts)
for index = 1, #stored, 2 do
  local streams, declared_at = string.match(stored[index + 1], '(%d+) (%d+)')
  if streams == '0' or declared_at + lease < now then
    redis.call('HDEL', counts, stored[index])
  else
    total = total + streams
  end
end
return total
