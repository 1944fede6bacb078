#!lua flags=allow-oom
-- Publish a change that was withheld until the replicas had it, unless that has been done.
local state = KEYS[1]
local channel, publication = unpack(ARGV)

if redis.call('HGET', state, 'withheld') == publication then
  redis.call('HDEL', state, 'withheld')
  redis.pcall('SPUBLISH', channel, publication)
end
