#!lua flags=allow-oom
-- Move listed rooms on to later times. The arguments are times and ids, in turn.
for index = 1, #ARGV, 2 do redis.call('ZADD', listed, 'XX', 'GT', ARGV[index], ARGV[index + 1]) end
