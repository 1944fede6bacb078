#!lua flags=allow-oom
-- Take the jobs that were due by `cutoff`, and put them off until `lease_end`.
local cutoff, lease_end, limit = unpack(ARGV)

local claimed = {}
for _, queue in ipairs(KEYS) do
  for _, job in ipairs(redis.call('ZRANGE', queue, 0, cutoff, 'BYSCORE', 'LIMIT', 0, limit)) do
    redis.call('ZADD', queue, lease_end, job)
    table.insert(claimed, job)
  end
end
return claimed
