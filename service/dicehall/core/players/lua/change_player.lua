#!lua
-- Set the fields that follow.
if not is_allowed() then return 0 end
if #ARGV > 4 then redis.call('HSET', player, unpack(ARGV, 5)) end
return 1
