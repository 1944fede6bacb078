#!lua flags=allow-oom
-- Count a use in the current window, or take one back. Gives 0, or the time left in a window that
-- is used up.
local limit, window, amount = tonumber(ARGV[1]), ARGV[2], tonumber(ARGV[3])

local used = tonumber(redis.call('GET', KEYS[1]) or 0)
if amount > 0 and used >= limit then return math.max(redis.call('PTTL', KEYS[1]), 1) end
if used + amount > 0 then
  redis.call('SET', KEYS[1], used + amount, 'KEEPTTL')
  redis.call('PEXPIRE', KEYS[1], window, 'NX')
else
  redis.call('DEL', KEYS[1])
end
return 0
