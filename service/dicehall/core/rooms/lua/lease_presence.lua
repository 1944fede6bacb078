#!lua flags=allow-oom
-- Set the end of each lease, and tell the room's followers if one began or ended.
-- Gives the same as read_presence.
local state, presence = unpack(KEYS)
local now, remembered, channel, notice = tonumber(ARGV[1]), ARGV[2], ARGV[3], ARGV[4]

local head, seating = unpack(redis.call('HMGET', state, 'head', 'seating'))
if not head then return nil end

local changed = false
for index = 5, #ARGV, 2 do
  local holder, ends = ARGV[index], ARGV[index + 1]
  local was_live = tonumber(redis.call('ZSCORE', presence, holder) or 0) > now
  -- Someone with no seat may have been erased, and nothing must name them again.
  if string.find(seating, string.match(holder, '^[^/]+'), 1, true) then
    changed = changed or was_live ~= (tonumber(ends) > now)
    redis.call('ZADD', presence, ends, holder)
  else
    redis.call('ZREM', presence, holder)
  end
end
redis.call('ZREMRANGEBYSCORE', presence, 0, now - remembered)
redis.call('PEXPIRE', presence, remembered)
if changed then redis.pcall('SPUBLISH', channel, notice) end
return {head, seating, redis.call('ZRANGE', presence, 0, -1, 'WITHSCORES')}
