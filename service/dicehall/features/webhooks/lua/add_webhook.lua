#!lua flags=allow-oom
-- Add a webhook, and drop those of least worth that are past the limit. Gives how many those were.
-- A further key marks a webhook that must not be added again, even once it has been delivered.
local id, body, now, job, most, lifetime, mark_lifetime = unpack(ARGV)
local mark = KEYS[8]

if mark and not redis.call('SET', mark, 1, 'NX', 'PX', mark_lifetime) then return 0 end
index_earlier_backlog()
if redis.call('ZADD', by_age, 'NX', now, id) == 1 then
  redis.call('ZADD', by_due, now, id)
  redis.call('HSET', messages, id, body)
  index(id)
end
local surplus = math.min(redis.call('ZCARD', by_age) - most, 1000)
if surplus > 0 then
  for _, least in ipairs(redis.call('ZRANGE', by_worth, 0, surplus - 1)) do drop(least) end
end
for _, key in ipairs({messages, by_age, by_due, by_worth, by_player}) do
  redis.call('PEXPIRE', key, lifetime)
end
schedule(queue, job, now)
return math.max(surplus, 0)
