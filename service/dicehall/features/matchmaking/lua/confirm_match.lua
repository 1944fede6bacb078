#!lua flags=allow-oom
-- The room has been made, so its seekers may hear of it. If its round has begun, that is all.
local room_id, has_begun = ARGV[4], ARGV[5] == '1'

local match = load('match:' .. room_id)
if not match then return end
for _, player in ipairs(match.players) do
  local seek = load('seek:' .. player)
  if seek and seek.room_id == room_id and not seek.room_is_made then
    seek.room_is_made = true
    save(seek)
    tell(player)
  end
end
if has_begun then
  redis.call('DEL', prefix .. 'match:' .. room_id)
  redis.call('ZREM', queue, job(room_id, 'match'))
elseif not match.made_ms then
  match.made_ms = now
  store('match:' .. room_id, match, now + WEEK)
end
