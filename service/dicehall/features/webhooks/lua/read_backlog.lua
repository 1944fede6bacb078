#!lua flags=no-writes
-- How many webhooks wait, when the oldest was added, and when the next may be sent.
local function first_score(key) return redis.call('ZRANGE', key, 0, 0, 'WITHSCORES')[2] or false end

local due = first_score(by_due)
return {
  redis.call('ZCARD', by_age),
  first_score(by_age),
  due and math.max(due, redis.call('GET', pause) or 0),
}
