#!lua flags=no-writes
-- How many webhooks wait, when the oldest was added, and when the next is due.
local function first_score(key) return redis.call('ZRANGE', key, 0, 0, 'WITHSCORES')[2] or false end

return {redis.call('ZCARD', by_age), first_score(by_age), first_score(by_due)}
