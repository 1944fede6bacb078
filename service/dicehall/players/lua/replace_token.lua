#!lua
local old_hash, new_hash = unpack(ARGV)

local current = redis.call('HGET', KEYS[1], 'token')
if current ~= old_hash and current ~= new_hash then return 0 end
redis.call('HSET', KEYS[1], 'token', new_hash)
return 1
