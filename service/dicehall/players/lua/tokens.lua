-- A player's hash has one token's hash in `token`, which is all that format 1 can hold. Or else it
-- has a field for each token, which is named after that token's hash and describes it in JSON.
local function token_fields(player)
  local found, stored = {}, redis.call('HGETALL', player)
  for index = 1, #stored, 2 do
    if string.sub(stored[index], 1, 6) == 'token:' then found[stored[index]] = stored[index + 1] end
  end
  return found
end

-- Whether the player has this token. If so, it counts as used now.
local function use_token(player, token_hash, now)
  local field = 'token:' .. token_hash
  local only, described = unpack(redis.call('HMGET', player, 'token', field))
  if not described then return only == token_hash end
  local token = cjson.decode(described)
  token.used_ms = tonumber(now)
  redis.call('HSET', player, field, cjson.encode(token))
  return true
end
