#!lua
-- Add a token, and drop the longest unused of its kind if there are too many. `asker` is the hash
-- of the token that asks, or empty for an app.
local player = KEYS[1]
local asker, new_hash, described, most, format = unpack(ARGV)
local new = cjson.decode(described)

if redis.call('EXISTS', player) == 0 then return 0 end
if asker ~= '' and not use_token(player, asker, new.created_ms) then return 0 end

local only, created_ms = unpack(redis.call('HMGET', player, 'token', 'token_ms'))
if only then
  local token = {kind = 'device', created_ms = tonumber(created_ms), used_ms = new.created_ms}
  redis.call('HSET', player, 'token:' .. only, cjson.encode(token), 'format', format)
  redis.call('HDEL', player, 'token', 'token_ms')
end

local rivals = {}
for field, stored in pairs(token_fields(player)) do
  local token = cjson.decode(stored)
  if token.kind == new.kind and field ~= 'token:' .. new_hash then
    table.insert(rivals, {field = field, used_ms = token.used_ms})
  end
end
table.sort(rivals, function(a, b) return a.used_ms > b.used_ms end)
for index = most + 0, #rivals do redis.call('HDEL', player, rivals[index].field) end
redis.call('HSET', player, 'token:' .. new_hash, described)
return 1
