#!lua flags=allow-oom
-- Update a player's lists and statistics, unless an entry with this mark, or a later one, has done
-- so. Gives how many rooms are listed besides the running, and when the first is to be looked at
-- again; or nothing if there is no such player.
local noted = KEYS[6]
local room, mark, remembered, prefix, best_score = cjson.decode(ARGV[1]), unpack(ARGV, 2)

local function count()
  local best_field = prefix .. 'best_score'
  if best_score ~= '' and tonumber(best_score) > tonumber(redis.call('HGET', player, best_field) or -1) then
    redis.call('HSET', player, best_field, best_score)
  end
  for index = 6, #ARGV, 2 do redis.call('HINCRBY', player, prefix .. ARGV[index], ARGV[index + 1]) end
end

if is_gone() then return nil end
local last_mark = redis.call('GET', noted) or ''
if mark > last_mark then
  note(room)
  if not room.is_running then redis.call('ZREM', running, room.id) end
  if room.is_member then
    list(room)
  else
    redis.call('ZREM', listed, room.id)
    redis.call('ZREM', hidden, room.id)
  end
  count()
end
-- Also for a repeat, so that a WAIT after this script covers the first attempt.
redis.call('SET', noted, mark > last_mark and mark or last_mark, 'PX', remembered)
return {listed_besides_running(), redis.call('ZRANGE', named_in, 0, 0, 'WITHSCORES')[2]}
