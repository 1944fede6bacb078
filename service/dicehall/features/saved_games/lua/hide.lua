#!lua flags=allow-oom
-- Keep a room off the list until it next runs, or they are asked for a rematch. Gives 0 if it is running now.
local room = cjson.decode(ARGV[1])
if is_gone() then return 1 end
if redis.call('ZSCORE', running, room.id) then return 0 end
redis.call('ZADD', hidden, 0, room.id)
redis.call('PEXPIRE', hidden, room.lifetime_ms)
if redis.call('ZREM', listed, room.id) == 1 then redis.pcall('SPUBLISH', room.channel, 'hidden') end
return 1
