#!lua flags=allow-oom
-- The partner record, whether the database awaits a repair, and its write counts as they were seen.
local partner, repair, counts = unpack(KEYS)
local lifetime = tonumber(ARGV[1])

if redis.call('PTTL', partner) < lifetime / 2 then redis.call('PEXPIRE', partner, lifetime) end
return {redis.call('GET', partner), redis.call('GET', repair), redis.call('ZRANGE', counts, 0, -1, 'WITHSCORES')}
