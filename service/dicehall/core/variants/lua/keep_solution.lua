#!lua
-- Keep a solution whose pieces have been added, unless a failover has lost some.
local key, found = unpack(ARGV, 5)
local solution = cjson.decode(found)

for number = 0, solution.pieces - 1 do
  if not redis.call('HGET', solution.pieces_key, number) then return end
end
if not redis.call('HGET', stored, key) then
  redis.call('HSET', stored, key, found)
  renew(solution.pieces_key)
  rank_unless_pinned(key)
  make_room()
end
leave_line(key)
