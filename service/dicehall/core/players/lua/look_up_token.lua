#!lua flags=allow-oom
-- The player's format and, if the token is theirs, their salt, whether this renewed them, and any ban.
local lifetime, renewal_interval = unpack(ARGV, 5)

local stored_format, salt, ban = unpack(redis.call('HMGET', player, 'format', 'salt', 'ban'))
if not is_allowed() then return {stored_format, false, false, false} end
local is_renewed = redis.call('PTTL', player) < lifetime - renewal_interval
if is_renewed then redis.call('PEXPIRE', player, lifetime) end
return {stored_format, salt, is_renewed, ban}
