#!lua flags=allow-oom
-- Give some games that no worker has in hand, and keep others from them until `lease_end`.
local games, _, free_at = unpack(KEYS)
local now, lease_end, count = unpack(ARGV)

local claimed = {}
for _, id in ipairs(redis.call('ZRANGE', free_at, 0, now, 'BYSCORE', 'LIMIT', 0, count)) do
  redis.call('ZADD', free_at, lease_end, id)
  table.insert(claimed, redis.call('HGET', games, id))
end
return claimed
