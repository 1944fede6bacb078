#!lua flags=allow-oom
-- Keep an external id's ban, unless it has a later one.
local ban, expires = unpack(ARGV)
local stored = redis.call('GET', KEYS[1])
if stored and cjson.decode(stored).at_ms >= cjson.decode(ban).at_ms then return end
redis.call('SET', KEYS[1], ban, 'PXAT', expires)
