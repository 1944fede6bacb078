#!lua flags=allow-oom
-- A player has begun a live round in this room, so end a live seek that they made before then. One
-- that another match has claimed must end with that match, and never wait again.
local seek, room_id, began = load('seek:' .. ARGV[4]), ARGV[5], tonumber(ARGV[6])

if not seek or seek.terms.pace ~= 'live' or seek.since_ms > began or seek.room_id == room_id then return end
if seek.room_id then
  seek.is_last_try = true
  save(seek)
else
  remove(seek)
end
