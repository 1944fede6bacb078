#!lua flags=allow-oom
local mentions = KEYS[1]
local subject, now, lifetime = unpack(ARGV)
redis.call('ZADD', mentions, now, subject)
redis.call('ZREMRANGEBYSCORE', mentions, 0, now - lifetime)
redis.call('PEXPIRE', mentions, lifetime)
