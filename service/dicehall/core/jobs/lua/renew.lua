#!lua flags=allow-oom
-- Make the lease on a job longer, unless the job has been asked for or claimed again.
local queue = KEYS[1]
local job, lease_end, new_end = unpack(ARGV)

if tonumber(redis.call('ZSCORE', queue, job)) == tonumber(lease_end) then
  redis.call('ZADD', queue, new_end, job)
end
