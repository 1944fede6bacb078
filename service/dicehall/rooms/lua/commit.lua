#!lua
-- Store one change to a room and publish it, if the room is still at the parent revision.
local state, log, outbox, due = unpack(KEYS)
local parent, commit, version, expires, room_id, turn_due, bulletin, now, kept_events,
  dropped_fields, channel, publication, event_count = unpack(ARGV)
local first_event = 14
local first_field = first_event + event_count

local revision, head = unpack(redis.call('HMGET', state, 'revision', 'head'))
if (revision or '') ~= parent then
  -- This very commit may be in the log already, if the reply to it was lost.
  local behind = head and string.match(head, '^%d+') - version or -1
  local entry = behind >= 0 and redis.call('LINDEX', log, -1 - behind)
  if not entry or string.match(entry, '^%S+') ~= commit then return 0 end
  -- A write that changes nothing, so that a WAIT after this script covers the first attempt.
  redis.call('HSET', state, 'revision', revision)
  return 1
end

redis.call('HSET', state, unpack(ARGV, first_field))
if first_field == first_event then return 1 end

for field in string.gmatch(dropped_fields, '%S+') do redis.call('HDEL', state, field) end
for index = first_event, first_field - 1 do
  redis.call('RPUSH', log, commit .. ' ' .. ARGV[index])
end
if kept_events ~= '' then redis.call('LTRIM', log, -kept_events, -1) end

local function schedule(kind, time)
  redis.call('ZADD', due, time, room_id .. ':' .. kind)
  if redis.call('PEXPIRETIME', due) < tonumber(expires) then
    redis.call('PEXPIREAT', due, expires)
  end
end

if turn_due == 'never' then
  redis.call('ZREM', due, room_id .. ':turn')
elseif turn_due ~= '' then
  schedule('turn', turn_due)
end
if bulletin ~= '' then
  redis.call('RPUSH', outbox, bulletin)
  schedule('outbox', now)
end

redis.call('PEXPIREAT', state, expires)
redis.call('PEXPIREAT', log, expires)
redis.call('PEXPIREAT', outbox, expires)
-- The change is stored now, so failing to publish must not be reported as failing to store.
redis.pcall('SPUBLISH', channel, publication)
return 1
