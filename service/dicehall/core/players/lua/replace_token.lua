#!lua flags=allow-oom
-- End all of a player's tokens, and give them one new one. A repeat succeeds for a while.
local new_hash, described, repeatable_ms = unpack(ARGV, 5)

local made = redis.call('HGET', player, 'token:' .. new_hash)
if made then
  -- A write that changes nothing, so that a WAIT after this script covers the first attempt.
  redis.call('HSET', player, 'token:' .. new_hash, made)
  return now <= cjson.decode(made).created_ms + repeatable_ms and 1 or 0
end
if not is_allowed() then return 0 end
for field in pairs(token_fields()) do end_token(field) end
redis.call('HSET', player, 'token:' .. new_hash, described)
return 1
