#!lua flags=allow-oom
-- Take the games with these ids out of the backlog.
local games, ended, free_at = unpack(KEYS)

redis.call('HDEL', games, unpack(ARGV))
redis.call('ZREM', ended, unpack(ARGV))
redis.call('ZREM', free_at, unpack(ARGV))
