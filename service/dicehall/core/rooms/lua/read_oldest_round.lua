#!lua flags=no-writes
-- The revision of the room's past, a round's checkpoint and the log up to that round's end, unless
-- the round has been packed or dropped.
local state, log = unpack(KEYS)
local checkpoint_field, last = unpack(ARGV)

local checkpoint, head, past_revision = unpack(redis.call('HMGET', state, checkpoint_field, 'head', 'edition'))
if not checkpoint then return nil end
local lines = redis.call('LRANGE', log, 0, last - string.match(head, '^%d+') - 1)
return #lines > 0 and {past_revision or '0', checkpoint, lines} or nil
