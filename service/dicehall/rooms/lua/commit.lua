#!lua
-- Store one change to a room and publish it, if the room is still at the parent revision.
-- After the first three keys come an outbox and a queue for each entry. After the named arguments
-- come the events, then a job and an entry for each outbox, and then the fields and their values.
local state, log, turns = unpack(KEYS)
local parent, commit, version, expires, turn_job, turn_due, now, kept_events, dropped_fields,
  channel, publication, event_count = unpack(ARGV)
local first_event = 13
local first_entry = first_event + event_count
local first_field = first_entry + #KEYS - 3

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
if first_entry == first_event then return 1 end

for field in string.gmatch(dropped_fields, '%S+') do redis.call('HDEL', state, field) end
for index = first_event, first_entry - 1 do
  redis.call('RPUSH', log, commit .. ' ' .. ARGV[index])
end
if kept_events ~= '' then redis.call('LTRIM', log, -kept_events, -1) end

if turn_due == 'never' then
  redis.call('ZREM', turns, turn_job)
elseif turn_due ~= '' then
  redis.call('ZADD', turns, turn_due, turn_job)
  outlive(turns, expires)
end
for offset = 0, #KEYS - 4, 2 do
  local outbox, queue = unpack(KEYS, 4 + offset)
  local job, entry = unpack(ARGV, first_entry + offset, first_entry + offset + 1)
  redis.call('RPUSH', outbox, entry)
  redis.call('PEXPIREAT', outbox, expires)
  schedule(queue, job, now)
end

redis.call('PEXPIREAT', state, expires)
redis.call('PEXPIREAT', log, expires)
-- The change is stored now, so failing to publish must not be reported as failing to store.
redis.pcall('SPUBLISH', channel, publication)
return 1
