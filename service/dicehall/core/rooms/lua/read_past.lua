#!lua flags=no-writes
-- The room's hash and its log, as they are at one instant.
return {redis.call('HGETALL', KEYS[1]), redis.call('LRANGE', KEYS[2], 0, -1)}
