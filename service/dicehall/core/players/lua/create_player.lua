#!lua
-- After the lifetime come the fields and their values. Given a reservation, it makes the player only
-- by using that up, and so only once. Gives 1 if it made them.
local player, reservation = unpack(KEYS)
local is_made = not reservation or redis.call('DEL', reservation) == 1
if is_made then redis.call('HSET', player, unpack(ARGV, 2)) end
-- Also in a repeat, so that a WAIT after this script covers the first attempt.
redis.call('PEXPIRE', player, ARGV[1])
return is_made and 1 or 0
