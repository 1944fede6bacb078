#!lua
-- End all of a player's tokens, and give them one new one.
local player = KEYS[1]
local old_hash, new_hash, now = unpack(ARGV)

if not (use_token(player, old_hash, now) or use_token(player, new_hash, now)) then return 0 end
for field in pairs(token_fields(player)) do redis.call('HDEL', player, field) end
redis.call('HSET', player, 'token', new_hash, 'token_ms', now)
return 1
