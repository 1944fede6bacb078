#!lua
-- Replace a publication, if it is still as it was read. The further keys and arguments are rules.
local name, before, after, lifetime = unpack(ARGV, 1, 4)

local current = redis.call('HGET', KEYS[1], name) or ''
if current ~= before and current ~= after then return 0 end
for index = 2, #KEYS do redis.call('SET', KEYS[index], ARGV[index + 3], 'PX', lifetime) end
redis.call('HSET', KEYS[1], name, after)
redis.call('PEXPIRE', KEYS[1], lifetime)
return 1
