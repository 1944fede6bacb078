#!lua flags=allow-oom
-- Note that a player must be looked at again, and ask for the job that does so.
local changed, queue = unpack(KEYS)
local player, job, now, lifetime = unpack(ARGV)
redis.call('ZADD', changed, math.max(now, (redis.call('ZSCORE', changed, player) or 0) + 1), player)
redis.call('PEXPIRE', changed, lifetime)
schedule(queue, job, now)
