#!lua flags=allow-oom
-- Set fields of a room that is still at this revision, and delete others.
local state = KEYS[1]
local revision, deleted = ARGV[1], cjson.decode(ARGV[2])

if redis.call('HGET', state, 'revision') ~= revision then return end
redis.call('HDEL', state, unpack(deleted))
redis.call('HSET', state, unpack(ARGV, 3))
