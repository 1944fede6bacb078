#!lua flags=allow-oom
-- End the seeks of those who let a match down, and put the others back in their places.
-- `at_fault` says of each whether to hold it against them.
local room_id, at_fault = ARGV[4], cjson.decode(ARGV[5])
local HOUR, APART = 60 * MINUTE, 10 * MINUTE

local function note_failure(player, others)
  local before, conduct = conduct_of(player), {failures = {}, apart = {}}
  for _, at in ipairs(before.failures) do
    if at > now - HOUR then table.insert(conduct.failures, at) end
  end
  table.insert(conduct.failures, now)
  for other, until_ms in pairs(before.apart) do
    if until_ms > now then conduct.apart[other] = until_ms end
  end
  for _, other in ipairs(others) do conduct.apart[redis.sha1hex(other)] = now + APART end
  conduct.apart[redis.sha1hex(player)] = nil
  store('conduct:' .. player, conduct, now + HOUR)
end

local match = load('match:' .. room_id)
if not match then return end
count_meetings(match, -1)
redis.call('DEL', prefix .. 'match:' .. room_id)
redis.call('ZREM', queue, job(room_id, 'match'))

for _, player in ipairs(match.players) do
  if at_fault[player] then note_failure(player, match.players) end
  local seek = load('seek:' .. player)
  if seek and seek.room_id ~= room_id then
    if not seek.room_id then schedule(queue, job(player, 'seek'), now) end
  elseif seek and (at_fault[player] ~= nil or seek.is_last_try) then
    remove(seek)
  elseif seek then
    seek.room_id, seek.room_is_made, seek.until_ms = nil, nil, now + seek.wait_ms
    save(seek)
    enter_line(seek)
    schedule(queue, job(player, 'seek'), now)
    tell(player)
  end
end
