-- An app's undelivered webhooks: a hash of their bodies and tries, and two sorted sets of their ids.
local messages, by_age, by_due, queue = unpack(KEYS)

local function drop(id)
  redis.call('HDEL', messages, id, id .. ':tries')
  redis.call('ZREM', by_age, id)
  redis.call('ZREM', by_due, id)
end
