#!lua flags=allow-oom
-- Replace a webhook's body by one that does not name this player, unless it has changed.
local player, id, before, after = unpack(ARGV)
if redis.call('HGET', messages, id) ~= before then return end
redis.call('HSET', messages, id, after)
redis.call('ZREM', by_player, player .. ' ' .. id)
