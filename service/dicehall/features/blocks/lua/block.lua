#!lua
-- Note a block on both sides. Gives 0 if the blocker has as many others as they may.
local blocks, blockers = unpack(KEYS)
local blocker, blocked, now, most, lifetime = unpack(ARGV)
if not redis.call('ZSCORE', blocks, blocked) and redis.call('ZCARD', blocks) >= tonumber(most) then return 0 end
redis.call('ZADD', blocks, 'NX', now, blocked)
redis.call('ZADD', blockers, 'NX', now, blocker)
for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, lifetime) end
return 1
