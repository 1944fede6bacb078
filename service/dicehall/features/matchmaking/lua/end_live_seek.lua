#!lua flags=allow-oom
-- End a live seek that has been waiting since before this time.
local seek, before = load('seek:' .. ARGV[4]), tonumber(ARGV[5])

if seek and not seek.room_id and seek.terms.pace == 'live' and seek.since_ms <= before then remove(seek) end
