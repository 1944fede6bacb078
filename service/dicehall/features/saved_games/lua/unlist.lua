#!lua flags=allow-oom
-- Unlist rooms that are not running, in the order given, for as long as too many are listed.
local most = tonumber(ARGV[1])

for index = 2, #ARGV do
  if listed_besides_running() <= most then break end
  if not redis.call('ZSCORE', running, ARGV[index]) then redis.call('ZREM', listed, ARGV[index]) end
end
return listed_besides_running()
