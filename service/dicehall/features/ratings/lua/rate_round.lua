#!lua flags=allow-oom
-- Store a round's new skills together, unless the round is marked as done. Gives 0 if one of the
-- skills has changed since it was read. Each player has two keys and four arguments.
-- The last argument is what the mark is to hold.
local mark, mark_lifetime, lifetime, changes = KEYS[1], ARGV[1], ARGV[2], ARGV[#ARGV]
local count = (#KEYS - 1) / 2

if redis.call('EXISTS', mark) == 0 then
  for number = 1, count do
    local rounds = cjson.decode(redis.call('GET', KEYS[2 * number]) or '{}').rounds or 0
    if rounds ~= tonumber(ARGV[4 * number]) then return 0 end
  end
  for number = 1, count do
    local skill, board = unpack(KEYS, 2 * number)
    local player, _, after, board_score = unpack(ARGV, 4 * number - 1)
    redis.call('SET', skill, after, 'PX', lifetime)
    if board_score ~= '' then
      redis.call('ZADD', board, board_score, player)
      redis.call('PEXPIRE', board, lifetime)
    end
  end
end
-- Also for a repeat, so that a WAIT after this script covers the first attempt.
redis.call('SET', mark, redis.call('GET', mark) or changes, 'PX', mark_lifetime)
return 1
