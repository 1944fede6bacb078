#!lua flags=allow-oom
-- Replace lines of the log and fields of the hash, if the past is still at this revision. What has
-- been dropped since stays dropped. After the named arguments come the fields and their values.
local state, log = unpack(KEYS)
local past_revision, replacements = ARGV[1], cjson.decode(ARGV[2])

local expires = redis.call('PEXPIRETIME', state)
if expires < 0 or (redis.call('HGET', state, 'edition') or '0') ~= past_revision then return 0 end
redis.call('HSET', state, 'edition', past_revision + 1)
for index = 3, #ARGV, 2 do
  if redis.call('HGET', state, ARGV[index]) then redis.call('HSET', state, unpack(ARGV, index, index + 1)) end
end
if next(replacements) then
  local lines = redis.call('LRANGE', log, 0, -1)
  redis.call('DEL', log)
  for index, line in ipairs(lines) do lines[index] = replacements[line] or line end
  for first = 1, #lines, 1000 do
    redis.call('RPUSH', log, unpack(lines, first, math.min(first + 999, #lines)))
  end
  redis.call('PEXPIREAT', log, expires)
end
return 1
