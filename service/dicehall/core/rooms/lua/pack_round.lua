#!lua flags=allow-oom
-- Replace a round's checkpoint and lines by their pack, if the log still begins with those lines.
local state, log = unpack(KEYS)
local past_revision, checkpoint_field, pack_field, pack, first_line, last_line, count = unpack(ARGV)

if (redis.call('HGET', state, 'edition') or '0') ~= past_revision then return 0 end
if redis.call('LINDEX', log, 0) ~= first_line then return 0 end
if redis.call('LINDEX', log, count - 1) ~= last_line then return 0 end
redis.call('HSET', state, pack_field, pack, 'edition', past_revision + 1)
redis.call('HDEL', state, checkpoint_field)
redis.call('LTRIM', log, count, -1)
return 1
