#!lua flags=allow-oom
-- The player's format and, if the token is theirs, their salt and whether the visit renewed them.
local player, saved_games = unpack(KEYS)
local token_hash, now, lifetime, renewal_interval = unpack(ARGV)

local format, salt = unpack(redis.call('HMGET', player, 'format', 'salt'))
if not format then return nil end
if not use_token(player, token_hash, now) then return {format, false, false} end

local is_renewed = redis.call('PTTL', player) < lifetime - renewal_interval
if is_renewed then
  redis.call('PEXPIRE', player, lifetime)
  redis.call('PEXPIRE', saved_games, lifetime)
end
return {format, salt, is_renewed}
