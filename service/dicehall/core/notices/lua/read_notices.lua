#!lua flags=no-writes
-- Gives the last read number, how many are unread, the highest number, and those after a number.
local _, notices, told = unpack(KEYS)
local oldest, after = tonumber(ARGV[1]), tonumber(ARGV[2])
local read = tonumber(redis.call('ZSCORE', told, 'read') or 0)
local function later_than(number)
  return redis.call('ZRANGE', notices, math.max(number, oldest) + 1, '+inf', 'BYSCORE', 'WITHSCORES')
end
local highest = tonumber(redis.call('ZRANGE', notices, -1, -1, 'WITHSCORES')[2] or 0)
return {read, #later_than(read) / 2, highest, later_than(after)}
