local function outlive(queue, expires)
  if redis.call('PEXPIRETIME', queue) < tonumber(expires) then
    redis.call('PEXPIREAT', queue, expires)
  end
end

-- Have a job run no later than `due`. A lease ends in half a millisecond, so rounding it down
-- tells whoever is doing the job that it has been asked for again.
local function schedule(queue, job, due)
  local month = 30 * 24 * 3600 * 1000
  local current = redis.call('ZSCORE', queue, job)
  redis.call('ZADD', queue, math.min(due, math.floor(current or due)), job)
  outlive(queue, due + month)
end
