#!lua
local format, token_hash, salt, lifetime = unpack(ARGV)

redis.call('HSET', KEYS[1], 'format', format, 'token', token_hash, 'salt', salt, 'indexed', 1)
redis.call('PEXPIRE', KEYS[1], lifetime)
