#!lua flags=allow-oom
-- Keep a tournament's record, unless a later version is here.
local version, record, lifetime = unpack(ARGV)

if tonumber(redis.call('HGET', KEYS[1], 'version') or 0) > tonumber(version) then return end
redis.call('HSET', KEYS[1], 'version', version, 'record', record)
redis.call('PEXPIRE', KEYS[1], lifetime)
