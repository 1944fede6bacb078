#!lua flags=allow-oom
-- Put a game in the backlog. It takes less room here than in the outbox that it then leaves.
local games, ended, free_at = unpack(KEYS)
local id, game, finished_ms, lifetime = unpack(ARGV)

redis.call('HSET', games, id, game)
redis.call('ZADD', ended, finished_ms, id)
redis.call('ZADD', free_at, 'NX', 0, id)
for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, lifetime) end
