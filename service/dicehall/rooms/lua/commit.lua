#!lua
-- Store one change to a room and publish it, if the room is still at the parent revision.
-- After the named arguments come the events, and then any other fields with their values.
local state, log = KEYS[1], KEYS[2]
local parent, commit, head, record, account, listing, expires, channel, publication, chores,
  event_count = unpack(ARGV)
local first_event = 12
local first_field = first_event + event_count

local revision = redis.call('HGET', state, 'revision')
if (revision or '') ~= parent then
  -- This very commit may be in the log already, if the reply to it was lost.
  local latest = redis.call('HGET', state, 'head')
  local behind = latest and string.match(latest, '^%d+') - string.match(head, '^%d+') or -1
  local entry = behind >= 0 and redis.call('LINDEX', log, -1 - behind)
  if not entry or string.match(entry, '^%S+') ~= commit then return 0 end
  -- A write that changes nothing, so that a WAIT after this script covers the first attempt.
  redis.call('HSET', state, 'revision', revision)
  return 1
end

redis.call('HSET', state, 'revision', commit, 'head', head, 'record', record, 'account', account,
  'listing', listing, unpack(ARGV, first_field))
if first_field == first_event then return 1 end

for index = first_event, first_field - 1 do
  redis.call('RPUSH', log, commit .. ' ' .. ARGV[index])
end
redis.call('PEXPIREAT', state, expires)
redis.call('PEXPIREAT', log, expires)

if chores ~= '' then
  chores = cjson.decode(chores)
  for _, field in ipairs(chores.dropped_fields) do redis.call('HDEL', state, field) end
  if chores.kept_events > 0 then redis.call('LTRIM', log, -chores.kept_events, -1) end

  local turns = KEYS[3]
  if chores.turn_due == cjson.null then
    redis.call('ZREM', turns, chores.turn_job)
  else
    redis.call('ZADD', turns, chores.turn_due, chores.turn_job)
    outlive(turns, expires)
  end

  -- Each entry has two more keys.
  for index, posted in ipairs(chores.posted) do
    local outbox, queue = unpack(KEYS, 2 + 2 * index)
    redis.call('RPUSH', outbox, posted.entry)
    redis.call('PEXPIREAT', outbox, expires)
    schedule(queue, posted.job, chores.now)
  end
end

-- The change is stored now, so failing to publish must not be reported as failing to store.
redis.pcall('SPUBLISH', channel, publication)
return 1
