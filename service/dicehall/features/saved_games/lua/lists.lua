-- A player has sorted sets of rooms: `listed` by when each last changed, and `running` and
-- `named_in`, which has every room that names them, by when to look whether it has expired. `hidden`
-- has those that they keep off the list.
local player, listed, running, named_in, hidden = unpack(KEYS)

local function is_gone()
  local format, erased = unpack(redis.call('HMGET', player, 'format', 'erased'))
  return not format or erased
end

local function note(room)
  redis.call('ZADD', named_in, room.look_again_ms, room.id)
  redis.call('PEXPIRE', named_in, room.lifetime_ms)
  if room.is_running then
    redis.call('ZADD', running, room.look_again_ms, room.id)
    redis.call('PEXPIRE', running, room.lifetime_ms)
  end
end

local function list(room)
  if room.is_running or room.is_awaited then redis.call('ZREM', hidden, room.id) end
  if redis.call('ZSCORE', hidden, room.id) then return end
  if redis.call('ZADD', listed, 'GT', room.at_ms, room.id) == 1 then
    redis.pcall('SPUBLISH', room.channel, 'room ' .. room.id)
  end
  redis.call('PEXPIRE', listed, room.lifetime_ms)
end

local function listed_besides_running() return redis.call('ZCARD', listed) - redis.call('ZCARD', running) end
