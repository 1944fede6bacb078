#!lua flags=no-writes
-- The match, followed by those of its players who have ended or replaced their seeks.
local room_id = ARGV[4]

local match = load('match:' .. room_id)
if not match then return nil end
local reply = {cjson.encode(match)}
for _, player in ipairs(match.players) do
  local seek = load('seek:' .. player)
  if not seek or seek.room_id ~= room_id then table.insert(reply, player) end
end
return reply
