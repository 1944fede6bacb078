#!lua flags=allow-oom
-- The player's format and, if the token is theirs, their salt. A visit renews their lifetime.
local player, saved_games = unpack(KEYS)
local token_hash, lifetime, renewal_interval = unpack(ARGV)

local format, token, salt = unpack(redis.call('HMGET', player, 'format', 'token', 'salt'))
if not format then return nil end
if token ~= token_hash then return {format, false} end

if redis.call('PTTL', player) < lifetime - renewal_interval then
  redis.call('PEXPIRE', player, lifetime)
  redis.call('PEXPIRE', saved_games, lifetime)
end
return {format, salt}
