#!lua flags=allow-oom
-- Remove a token, unless the player could then never be reached again.
local player, field = KEYS[1], 'token:' .. ARGV[1]

local others = token_fields(player)
others[field] = nil
if not (next(others) or redis.call('HGET', player, 'external_id')) then return 0 end
redis.call('HDEL', player, field)
if redis.call('HGET', player, 'token') == ARGV[1] then redis.call('HDEL', player, 'token') end
return 1
