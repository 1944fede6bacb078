#!lua flags=allow-oom
-- Note that the database lacks writes, and count its writes afresh.
local _, repair, counts = unpack(KEYS)

redis.call('SET', repair, ARGV[1], 'PX', ARGV[2])
redis.call('DEL', counts)
