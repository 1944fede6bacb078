#!lua flags=allow-oom
-- Note a change to one of a player's entries, and forget those that are too old.
local entry, now, lifetime = unpack(ARGV)

redis.call('ZADD', KEYS[1], now, entry)
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now - lifetime)
redis.call('PEXPIRE', KEYS[1], lifetime)
