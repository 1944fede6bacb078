#!lua flags=allow-oom
-- Set fields of a room that is still at this revision, and delete others.
local state = KEYS[1]
local revision, deleted = ARGV[1], cjson.decode(ARGV[2])

if redis.call('HGET', state, 'revision') ~= revision then return end
for _, field in ipairs(deleted) do redis.call('HDEL', state, field) end
redis.call('HSET', state, unpack(ARGV, 3))
