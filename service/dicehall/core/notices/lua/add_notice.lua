#!lua flags=allow-oom
-- Add a notice, unless the player has had it. Gives whether it did, its number, and the player's app.
-- `told` has each id's number for longer than any notice is kept, and under `read` the
-- number of the last one that has been read. A number is the time in ms, raised until it is the highest.
local player, notices, told = unpack(KEYS)
local id, body, replaces, channel = ARGV[1], ARGV[2], ARGV[3] == '1', ARGV[4]
local now, most, kept, remembered = tonumber(ARGV[5]), tonumber(ARGV[6]), ARGV[7], ARGV[8]

local format, erased, app = unpack(redis.call('HMGET', player, 'format', 'erased', 'app'))
if not format or erased then return {0, 0, false} end

-- False if the player has a later one of the kind already.
local function make_way()
  local new = cjson.decode(body)
  local read = tonumber(redis.call('ZSCORE', told, 'read') or 0)
  for _, each in ipairs(redis.call('ZRANGE', notices, 0, -1, 'REV')) do
    local old = cjson.decode(each)
    if old.type == new.type and old.tournament_id == new.tournament_id then
      if old.happened_ms > new.happened_ms then return false end
      if tonumber(redis.call('ZSCORE', notices, each)) > read then redis.call('ZREM', notices, each) end
      break
    end
  end
  return true
end

local number, is_new = tonumber(redis.call('ZSCORE', told, id)), 0
if not number then
  if replaces and not make_way() then return {0, 0, false} end
  local highest = redis.call('ZRANGE', told, -1, -1, 'WITHSCORES')[2]
  number, is_new = math.max(now, (highest or 0) + 1), 1
  redis.call('ZADD', told, number, id)
  redis.call('ZADD', notices, number, body)
  local surplus = redis.call('ZRANGE', notices, most, most, 'REV', 'WITHSCORES')[2]
  redis.call('ZREMRANGEBYSCORE', notices, 0, math.max(surplus or 0, now - kept))
  redis.call('ZREMRANGEBYSCORE', told, 0, now - remembered)
  redis.call('PEXPIRE', notices, kept)
  redis.pcall('SPUBLISH', channel, 'notice')
end
-- Also in a repeat, so that a WAIT after this script covers the first attempt.
redis.call('PEXPIRE', told, remembered)
return {is_new, number, app}
