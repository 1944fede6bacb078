#!lua
-- Pieces soon expire, unless they all arrive and are kept.
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('PEXPIRE', KEYS[1], 60000)
