#!lua flags=allow-oom
-- Drop the entries that have been consumed, and the job with the last one. Gives how many are left.
local outbox, queue = unpack(KEYS)

for index = 2, #ARGV do
  if redis.call('LINDEX', outbox, 0) == ARGV[index] then redis.call('LPOP', outbox) end
end
local left = redis.call('LLEN', outbox)
if left == 0 then redis.call('ZREM', queue, ARGV[1]) end
return left
