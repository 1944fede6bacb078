#!lua flags=allow-oom
-- Drop a room's turn job, unless the room has changed since it was found to have none.
local state, _, _, due = unpack(KEYS)
local room_id, revision = unpack(ARGV)

if (redis.call('HGET', state, 'revision') or '') == revision then
  redis.call('ZREM', due, room_id .. ':turn')
end
