#!lua flags=no-writes
-- A round's checkpoint and the log up to its end, unless it has been packed or dropped.
local state, log = unpack(KEYS)
local checkpoint_field, last = unpack(ARGV)

local checkpoint, head = unpack(redis.call('HMGET', state, checkpoint_field, 'head'))
if not checkpoint then return nil end
local lines = redis.call('LRANGE', log, 0, last - string.match(head, '^%d+') - 1)
return #lines > 0 and {checkpoint, lines} or nil
