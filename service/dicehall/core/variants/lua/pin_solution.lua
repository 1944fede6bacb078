#!lua
local holder, key = unpack(ARGV, 5)

local before = redis.call('HGET', pinned, holder)
if key == '' then redis.call('HDEL', pinned, holder) else redis.call('HSET', pinned, holder, key) end
if before then rank_unless_pinned(before) end
rank_unless_pinned(key)
make_room()
