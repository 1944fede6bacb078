#!lua flags=allow-oom
-- Drop the bulletins that have been filed, and the room's outbox job with the last of them.
local _, _, outbox, due = unpack(KEYS)
local room_id, through = ARGV[1], tonumber(ARGV[2])

while true do
  local oldest = redis.call('LINDEX', outbox, 0)
  if not oldest then return redis.call('ZREM', due, room_id .. ':outbox') end
  if cjson.decode(oldest).version > through then return 0 end
  redis.call('LPOP', outbox)
end
