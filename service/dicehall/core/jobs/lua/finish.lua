#!lua flags=allow-oom
-- End the lease on a job, and say when it is next due, if ever.
local queue = KEYS[1]
local job, lease_end, next_due = unpack(ARGV)

if tonumber(redis.call('ZSCORE', queue, job)) == tonumber(lease_end) then
  redis.call('ZREM', queue, job)
end
if next_due ~= '' then schedule(queue, job, next_due) end
