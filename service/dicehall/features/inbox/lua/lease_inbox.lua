#!lua flags=allow-oom
-- Note that an inbox is open for a while yet, and forget those whose time is up.
local inbox, now, lease_ms = unpack(ARGV)
redis.call('ZADD', KEYS[1], now + lease_ms, inbox)
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now)
redis.call('PEXPIRE', KEYS[1], lease_ms)
