#!lua flags=allow-oom
-- Count one use in the current window. Gives 0, or the time left in a window that is used up.
local limit, window = tonumber(ARGV[1]), ARGV[2]

if tonumber(redis.call('GET', KEYS[1]) or 0) >= limit then
  return math.max(redis.call('PTTL', KEYS[1]), 1)
end
if redis.call('INCR', KEYS[1]) == 1 then redis.call('PEXPIRE', KEYS[1], window) end
return 0
