#!lua flags=allow-oom
-- Put a room on a player's list. Gives 0 if the list is full, and nothing if there is no such player.
local player, invitations = unpack(KEYS)
local room_id, now, lifetime, most, channel = unpack(ARGV)

local format, erased = unpack(redis.call('HMGET', player, 'format', 'erased'))
if not format or erased then return nil end
if not redis.call('ZSCORE', invitations, room_id) then
  if most ~= '' and redis.call('ZCARD', invitations) >= tonumber(most) then return 0 end
  redis.call('ZADD', invitations, now, room_id)
  redis.call('PEXPIRE', invitations, lifetime)
end
if channel ~= '' then redis.pcall('SPUBLISH', channel, 'room ' .. room_id) end
return 1
