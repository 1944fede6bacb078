#!lua flags=allow-oom
-- Delete a room's keys, if it is still at this revision.
if redis.call('HGET', KEYS[1], 'revision') ~= ARGV[1] then return 0 end
redis.call('DEL', unpack(KEYS))
return 1
