#!lua
-- Store one change to a room and publish it, if the room is still at the parent revision.
-- `terms` is a `_Terms` of store.py. After the named arguments come fields and their values.
local state, log, turns = unpack(KEYS)
local terms, events, publication, receipt = cjson.decode(ARGV[1]), ARGV[2], ARGV[3], ARGV[4]

local function append_events()
  for event in string.gmatch(events, '[^\n]+') do
    redis.call('RPUSH', log, terms.commit .. ' ' .. event)
  end
  redis.call('PEXPIREAT', state, terms.expires_ms)
  redis.call('PEXPIREAT', log, terms.expires_ms)
end

local function drop_old_rounds(dropping)
  redis.call('HDEL', state, unpack(dropping.fields))
  redis.call('LTRIM', log, -dropping.kept_events, -1)
end

local function move_turn(turn)
  if turn.due_ms == cjson.null then return redis.call('ZREM', turns, turn.job) end
  redis.call('ZADD', turns, turn.due_ms, turn.job)
  outlive(turns, terms.expires_ms)
end

local function with_latest_events(entry, count)
  local lines = redis.call('LRANGE', log, -count, -1)
  for index, line in ipairs(lines) do lines[index] = string.sub(line, string.find(line, ' ') + 1) end
  return string.sub(entry, 1, -2) .. ',"events":[' .. table.concat(lines, ',') .. ']}'
end

local function post(posting, outbox, queue)
  schedule(queue, posting.job, posting.due_ms)
  if posting.copied_events == 0 then
    redis.call('RPUSH', outbox, posting.entry)
    return redis.call('PEXPIREAT', outbox, terms.expires_ms)
  end
  local far_off = posting.due_ms + 5 * 365 * 24 * 3600 * 1000
  redis.call('RPUSH', outbox, with_latest_events(posting.entry, posting.copied_events))
  outlive(outbox, far_off)
  outlive(queue, far_off)
end

if (redis.call('HGET', state, 'revision') or '') ~= terms.parent then
  -- This very commit may be in the log already, if the reply to it was lost.
  return confirm(state, log, terms.version, terms.commit)
end
if receipt ~= '' then
  if has_receipt(state, receipt) then return 0 end
  add_receipt(state, receipt, terms.dropped_through)
end
redis.call('HSET', state, 'revision', terms.commit, unpack(ARGV, 5))
if events == '' then return 1 end

append_events()
if terms.dropping then drop_old_rounds(terms.dropping) end
if terms.turn then move_turn(terms.turn) end
for index, posting in ipairs(terms.postings or {}) do post(posting, unpack(KEYS, 2 + 2 * index)) end

if terms.is_withheld then
  redis.call('HSET', state, 'withheld', publication)
else
  -- The change is stored now, so failing to publish must not be reported as failing to store.
  redis.pcall('SPUBLISH', terms.channel, publication)
end
return 1
