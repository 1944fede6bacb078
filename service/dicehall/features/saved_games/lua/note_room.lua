#!lua flags=allow-oom
-- Note a room as it was just read, with no entry. Gives 0 if there is no such player.
local room = cjson.decode(ARGV[1])

if is_gone() then return 0 end
note(room)
if room.is_running then list(room) else redis.call('ZREM', running, room.id) end
return 1
