#!lua flags=no-writes
-- The room, and up to `count` of its unpacked events from version `start`.
local state, log = unpack(KEYS)
local start, count = tonumber(ARGV[1]), tonumber(ARGV[2])

local format, withheld, record, head =
  unpack(redis.call('HMGET', state, 'format', 'withheld', 'record', 'head'))
if not format then return nil end
local first = string.match(head, '^%d+') - redis.call('LLEN', log) + 1
local offset = math.max(start - first, 0)
local entries = count > 0 and redis.call('LRANGE', log, offset, offset + count - 1) or {}
return {format, withheld, record, head, first, entries}
