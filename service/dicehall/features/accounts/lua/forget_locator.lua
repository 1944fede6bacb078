#!lua flags=allow-oom
-- Forget an external id, if it still leads to this locator.
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
