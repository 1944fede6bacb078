#!lua
-- A write that changes nothing, so that a WAIT after this script covers all earlier writes.
local revision = redis.call('HGET', KEYS[1], 'revision')
if revision then redis.call('HSET', KEYS[1], 'revision', revision) end
