#!lua flags=allow-oom
-- Gives the id of the room that had claimed the seek, if any had.
local seek = load('seek:' .. ARGV[4])
if not seek then return nil end
remove(seek)
return seek.room_id
