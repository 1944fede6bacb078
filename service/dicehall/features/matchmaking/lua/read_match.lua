#!lua flags=no-writes
-- The match, followed by those of its players who have given it up by ending or replacing their
-- seeks.
local room_id = ARGV[4]

local match = load('match:' .. room_id)
if not match then return nil end
local reply = {cjson.encode(match)}
for _, player in ipairs(match.players) do
  local seek = load('seek:' .. player)
  local is_still_invited = match.still_invited and match.still_invited[player]
  if not is_still_invited and not (seek and seek.room_id == room_id) then table.insert(reply, player) end
end
return reply
