#!lua flags=allow-oom
-- Set the fields that follow, if one field is still as it was read. Gives 'changed' if it is not.
local field, before = unpack(ARGV, 5)
if not is_allowed() then return 0 end
if (redis.call('HGET', player, field) or '') ~= before then return 'changed' end
redis.call('HSET', player, unpack(ARGV, 7))
return 1
