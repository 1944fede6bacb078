#!lua flags=allow-oom
-- Note an erasure, and forget those that are too old.
local id, now, kept = unpack(ARGV)

redis.call('ZADD', KEYS[1], 'NX', now, id)
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now - kept)
redis.call('PEXPIRE', KEYS[1], kept)
