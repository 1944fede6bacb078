#!lua flags=allow-oom
-- Replace a value if it is still as it was read. An empty value stands for no key.
local before, after, lifetime = unpack(ARGV)

if (redis.call('GET', KEYS[1]) or '') ~= before then return 0 end
if after == '' then redis.call('DEL', KEYS[1]) else redis.call('SET', KEYS[1], after, 'PX', lifetime) end
return 1
