#!lua flags=allow-oom
-- Unlist rooms, in the order given, for as long as too many are listed. Gives how many are.
local saved_games, most = KEYS[1], tonumber(ARGV[1])

for index = 2, #ARGV do
  if redis.call('ZCARD', saved_games) > most then redis.call('ZREM', saved_games, ARGV[index]) end
end
return redis.call('ZCARD', saved_games)
