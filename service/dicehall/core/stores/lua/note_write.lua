#!lua flags=allow-oom
-- Note how far one of the database's write counters has got.
local counter, writes, lifetime = unpack(ARGV)

redis.call('ZADD', KEYS[1], 'GT', writes, counter)
redis.call('PEXPIRE', KEYS[1], lifetime)
