#!lua
-- Have a code stand for this invite until then, unless it stands for another.
local invite, expires = unpack(ARGV)
if (redis.call('GET', KEYS[1]) or invite) ~= invite then return 0 end
redis.call('SET', KEYS[1], invite, 'PXAT', expires)
return 1
