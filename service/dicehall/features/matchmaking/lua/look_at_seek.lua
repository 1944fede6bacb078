#!lua flags=allow-oom
-- End a player's seek if its time is up, or else try to match it. Gives the seek, and when it is due.
local player, is_renewed, room_id = ARGV[4], ARGV[5] == '1', ARGV[6]

local seek, due = load('seek:' .. player), false
if not seek then return {false, false} end
if seek.until_ms <= now then
  remove(seek)
  return {false, false}
end
if not seek.room_id then
  if is_renewed and seek.terms.pace == 'live' then seek.until_ms = now + seek.wait_ms end
  enter_line(seek)
  due = match_or_wait(seek, room_id)
end
return {cjson.encode(seek), due}
