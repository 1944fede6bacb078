#!lua
-- Change what an external id leads to, if that is still as expected. Empty stands for nothing.
local expected, wanted, lifetime = unpack(ARGV)

local current = redis.call('GET', KEYS[1]) or ''
if current ~= expected and current ~= wanted then return 0 end
redis.call('SET', KEYS[1], wanted, 'PX', lifetime)
return 1
