#!lua flags=allow-oom
-- As SET with a lifetime, also when Redis is full.
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
