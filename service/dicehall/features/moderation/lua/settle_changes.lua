#!lua flags=allow-oom
-- Forget these players, each given with a score, unless they have changed again.
for index = 1, #ARGV, 2 do
  if redis.call('ZSCORE', KEYS[1], ARGV[index]) == ARGV[index + 1] then
    redis.call('ZREM', KEYS[1], ARGV[index])
  end
end
