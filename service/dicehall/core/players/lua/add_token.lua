#!lua
-- Add a token, and end the longest unused of its kind if there are too many.
local new_hash, described, most = unpack(ARGV, 5)
local function kind_of(token) return token.kind or 'device' end

if not is_allowed() then return 0 end
local rivals = {}
for field, token in pairs(token_fields()) do
  if kind_of(token) == kind_of(cjson.decode(described)) and field ~= 'token:' .. new_hash then
    table.insert(rivals, {field = field, used_ms = token.used_ms})
  end
end
table.sort(rivals, function(a, b) return a.used_ms > b.used_ms end)
for index = most + 0, #rivals do end_token(rivals[index].field) end
redis.call('HSET', player, 'token:' .. new_hash, described)
return 1
