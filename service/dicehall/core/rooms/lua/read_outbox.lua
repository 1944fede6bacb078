#!lua flags=allow-oom
-- The first entries. It writes without changing anything, so that a WAIT after it covers them:
-- nothing may be counted or sent that a failover could still undo.
local outbox = KEYS[1]

local entries = redis.call('LRANGE', outbox, 0, ARGV[1] - 1)
local expires = redis.call('PEXPIRETIME', outbox)
if expires > 0 then redis.call('PEXPIREAT', outbox, expires) end
return entries
