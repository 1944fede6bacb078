-- An app's undelivered webhooks. `messages` holds each one's body and tries, and the id of each
-- room's latest `turn`. Sorted sets order their ids: by age, by when they are due, by which is
-- dropped first, and by each player that they name. `pause`
-- holds the time before which the app wants none.
local messages, by_age, by_due, by_worth, by_player, pause, queue = unpack(KEYS)

local OUTDATED, ORDINARY, RESULT = 0, 1, 2

local function read(id) return cjson.decode(redis.call('HGET', messages, id)) end

local function latest_turn_field(news) return (news.data.room_id or '') .. ':turn' end

local function named_in(news)
  local named = {news.data.player_id}
  local function add(player) if type(player) == 'string' then table.insert(named, player) end end
  add(news.data.by)
  for _, seat in ipairs(news.data.players or {}) do add(seat.player_id) end
  return named
end

local function set_worth(id, worth)
  redis.call('ZADD', by_worth, worth * 1e13 + redis.call('ZSCORE', by_age, id), id)
end

-- A `turn` is outdated by its room's next `turn` or `finished`, whichever of them came here first.
local function index(id)
  local news = read(id)
  for _, player in ipairs(named_in(news)) do redis.call('ZADD', by_player, 0, player .. ' ' .. id) end
  set_worth(id, news.type == 'finished' and RESULT or ORDINARY)
  if news.type ~= 'turn' and news.type ~= 'finished' then return end

  local field = latest_turn_field(news)
  local latest = redis.call('HGET', messages, field)
  if latest and read(latest).data.version >= news.data.version then
    if news.type == 'turn' then set_worth(id, OUTDATED) end
    return
  end
  if latest then set_worth(latest, OUTDATED) end
  if news.type == 'turn' then
    redis.call('HSET', messages, field, id)
  else
    redis.call('HDEL', messages, field)
  end
end

-- Releases before 0.3 kept neither `by_worth` nor `by_player`.
local function index_earlier_backlog()
  if redis.call('EXISTS', by_worth) == 1 then return end
  for _, id in ipairs(redis.call('ZRANGE', by_age, 0, -1)) do index(id) end
  for _, key in ipairs({by_worth, by_player}) do
    redis.call('PEXPIREAT', key, redis.call('PEXPIRETIME', by_age))
  end
end

local function drop(id)
  if redis.call('ZREM', by_age, id) == 0 then return end
  local news = read(id)
  local field = latest_turn_field(news)
  if redis.call('HGET', messages, field) == id then redis.call('HDEL', messages, field) end
  redis.call('HDEL', messages, id, id .. ':tries')
  redis.call('ZREM', by_due, id)
  redis.call('ZREM', by_worth, id)
  for _, player in ipairs(named_in(news)) do redis.call('ZREM', by_player, player .. ' ' .. id) end
end
