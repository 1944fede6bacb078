#!lua flags=allow-oom
-- Take webhooks that are due, and put them off until `lease_end`.
-- Gives the id, body and number of tries of each.
local now, lease_end, limit = unpack(ARGV)

if redis.call('EXISTS', pause) == 1 then return {} end
local claimed = {}
for _, id in ipairs(redis.call('ZRANGE', by_due, 0, now, 'BYSCORE', 'LIMIT', 0, limit)) do
  redis.call('ZADD', by_due, lease_end, id)
  local tries = redis.call('HINCRBY', messages, id .. ':tries', 1)
  table.insert(claimed, {id, redis.call('HGET', messages, id), tries})
end
return claimed
