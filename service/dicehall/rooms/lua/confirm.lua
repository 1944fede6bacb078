#!lua flags=allow-oom
-- Tell whether this commit is in the room's history here. It may have been read before a failover.
local state, log = unpack(KEYS)
local version, commit = unpack(ARGV)

local revision, head = unpack(redis.call('HMGET', state, 'revision', 'head'))
local behind = head and string.match(head, '^%d+') - version or -1
local entry = behind >= 0 and redis.call('LINDEX', log, -1 - behind)
local is_head = head == version .. '.' .. commit
if not is_head and (not entry or string.match(entry, '^%S+') ~= commit) then return 0 end
-- A write that changes nothing, so that a WAIT after this script covers all earlier writes.
redis.call('HSET', state, 'revision', revision)
return 1
