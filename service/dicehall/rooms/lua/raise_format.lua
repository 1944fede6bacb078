#!lua flags=allow-oom
-- Put a room in this format if it is in a lower one. Gives the time from which it may be packed.
local state = KEYS[1]
local format, revision, ready_at = unpack(ARGV)

local current = redis.call('HGET', state, 'format')
if current and tonumber(current) < tonumber(format) then
  redis.call('HSET', state, 'format', format, 'revision', revision, 'packable', ready_at)
end
return tonumber(redis.call('HGET', state, 'packable') or 0)
