#!lua flags=allow-oom
-- What was read of a room may be from before a failover.
return confirm(KEYS[1], KEYS[2], unpack(ARGV))
