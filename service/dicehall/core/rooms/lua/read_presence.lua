#!lua flags=no-writes
-- The room's head, who has each seat, and every lease.
local state, presence = unpack(KEYS)

local head, seating = unpack(redis.call('HMGET', state, 'head', 'seating'))
if not head then return nil end
return {head, seating, redis.call('ZRANGE', presence, 0, -1, 'WITHSCORES')}
