#!lua flags=allow-oom
-- Take the jobs that were due by `cutoff`, and put them off until `lease_end`.
local due = KEYS[1]
local cutoff, lease_end, limit = unpack(ARGV)

local jobs = redis.call('ZRANGE', due, 0, cutoff, 'BYSCORE', 'LIMIT', 0, limit)
for _, job in ipairs(jobs) do redis.call('ZADD', due, lease_end, job) end
return jobs
