#!lua flags=allow-oom
-- Have a webhook tried again at some time, or with no time, be done with it.
local id, retry_at = unpack(ARGV)

if retry_at == '' then drop(id) else redis.call('ZADD', by_due, 'XX', retry_at, id) end
