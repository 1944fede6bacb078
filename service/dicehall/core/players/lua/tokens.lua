-- A player's hash has a field for each token, which is named after that token's hash and describes
-- it in JSON. Every script here has the player as its key, and first these arguments. `asker` is the
-- hash of the token that asks, or empty for an app or an operator.
local player = KEYS[1]
local format, channel, now, asker = tonumber(ARGV[1]), ARGV[2], tonumber(ARGV[3]), ARGV[4]

local function token_fields()
  local found, stored = {}, redis.call('HGETALL', player)
  for index = 1, #stored, 2 do
    if string.sub(stored[index], 1, 6) == 'token:' then
      found[stored[index]] = cjson.decode(stored[index + 1])
    end
  end
  return found
end

local function end_token(field)
  redis.call('HDEL', player, field)
  redis.pcall('SPUBLISH', channel, 'ended')
end

-- Earlier formats kept a player's only token in the field `token`.
local function convert()
  local only, created_ms = unpack(redis.call('HMGET', player, 'token', 'token_ms'))
  if only then
    redis.call('HSET', player, 'token:' .. only, cjson.encode({created_ms = tonumber(created_ms), used_ms = now}))
    redis.call('HDEL', player, 'token', 'token_ms')
  end
  redis.call('HSET', player, 'format', format)
end

-- Whether the player exists and the asker may act for them. If so, its token counts as used now.
local function is_allowed()
  local stored_format, erased = unpack(redis.call('HMGET', player, 'format', 'erased'))
  if not stored_format or erased or tonumber(stored_format) > format then return false end
  if tonumber(stored_format) < format then convert() end
  if asker == '' then return true end
  local described = redis.call('HGET', player, 'token:' .. asker)
  if not described then return false end
  local token = cjson.decode(described)
  token.used_ms = now
  redis.call('HSET', player, 'token:' .. asker, cjson.encode(token))
  return true
end
