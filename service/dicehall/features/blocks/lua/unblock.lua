#!lua flags=allow-oom
local blocks, blockers = unpack(KEYS)
local blocker, blocked = unpack(ARGV)
redis.call('ZREM', blocks, blocked)
redis.call('ZREM', blockers, blocker)
