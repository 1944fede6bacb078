#!lua flags=allow-oom
-- Update a player's lists and statistics, unless an entry with this mark, or a later one, has done
-- so. Gives how many rooms are listed besides the running, and when the first is to be looked at
-- again; or nothing if there is no such player.
local noted = KEYS[6]
local room, mark, remembered, prefix, shared_prefix, best_score = cjson.decode(ARGV[1]), unpack(ARGV, 2)
local MOST_UNLISTED = 100

local function count()
  -- Unlisted variants are without number, so only a player's first ones are counted apart.
  if shared_prefix ~= '' and ARGV[7] and not redis.call('HGET', player, prefix .. 'rounds') then
    if redis.call('HINCRBY', player, 'unlisted_variants', 1) > MOST_UNLISTED then prefix = shared_prefix end
  end
  local best_field = prefix .. 'best_score'
  if best_score ~= '' and tonumber(best_score) > tonumber(redis.call('HGET', player, best_field) or -1) then
    redis.call('HSET', player, best_field, best_score)
  end
  for index = 7, #ARGV, 2 do redis.call('HINCRBY', player, prefix .. ARGV[index], ARGV[index + 1]) end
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
