#!lua flags=allow-oom
-- Put a player on a board by their skill as it is now, if they have played enough rounds.
local skill_key, board = unpack(KEYS)
local player, least_rounds, lifetime = unpack(ARGV)
local skill = cjson.decode(redis.call('GET', skill_key) or '{"rounds":0}')
if skill.rounds < tonumber(least_rounds) then return end
redis.call('ZADD', board, string.format('%.17g', skill.mu), player)
redis.call('PEXPIRE', board, lifetime)
