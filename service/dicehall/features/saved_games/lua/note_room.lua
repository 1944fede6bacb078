#!lua flags=allow-oom
-- Note a room as it was just read, with no entry. Gives 0 if there is no such player.
local room = cjson.decode(ARGV[1])

if is_gone() then return 0 end
-- An entry may have told of a later change since.
if tonumber(redis.call('ZSCORE', listed, room.id) or 0) > room.at_ms then
  room.is_running = redis.call('ZSCORE', running, room.id)
end
note(room)
if room.is_running then list(room) else redis.call('ZREM', running, room.id) end
return 1
