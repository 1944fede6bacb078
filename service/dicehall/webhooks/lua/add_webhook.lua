#!lua flags=allow-oom
-- Add a webhook, and drop the oldest that are past the limit. Gives how many were dropped.
-- A fifth key marks a webhook that must not be added again, even once it has been delivered.
local id, body, now, job, most, lifetime, mark_lifetime = unpack(ARGV)

if KEYS[5] and not redis.call('SET', KEYS[5], 1, 'NX', 'PX', mark_lifetime) then return 0 end
if redis.call('ZADD', by_age, 'NX', now, id) == 1 then
  redis.call('ZADD', by_due, now, id)
  redis.call('HSET', messages, id, body)
end
local surplus = math.min(redis.call('ZCARD', by_age) - most, 1000)
if surplus > 0 then
  for _, oldest in ipairs(redis.call('ZRANGE', by_age, 0, surplus - 1)) do drop(oldest) end
end
for _, key in ipairs({messages, by_age, by_due}) do redis.call('PEXPIRE', key, lifetime) end
schedule(queue, job, now)
return math.max(surplus, 0)
