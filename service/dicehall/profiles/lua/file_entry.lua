#!lua flags=allow-oom
-- Update a player's saved games and statistics, unless an entry with this mark, or a later
-- one, has done so. Gives how many games are listed, or nothing if there is no such player.
local player, saved_games, noted_rooms, noted = unpack(KEYS)
local room_id, mark, now, remembered, listed_at, channel, prefix, best_score = unpack(ARGV)

local lifetime = redis.call('PTTL', player)
if lifetime < 0 then return nil end
if (redis.call('GET', noted) or '') >= mark then return redis.call('ZCARD', saved_games) end
redis.call('SET', noted, mark, 'PX', remembered)
redis.call('ZADD', noted_rooms, now + remembered, room_id)
redis.call('ZREMRANGEBYSCORE', noted_rooms, 0, now)
redis.call('PEXPIRE', noted_rooms, remembered)

if listed_at == '' then
  redis.call('ZREM', saved_games, room_id)
else
  if redis.call('ZADD', saved_games, listed_at, room_id) == 1 then
    redis.pcall('SPUBLISH', channel, 'room ' .. room_id)
  end
  redis.call('PEXPIRE', saved_games, lifetime)
end

local best_field = prefix .. 'best_score'
if best_score ~= '' and tonumber(best_score) > tonumber(redis.call('HGET', player, best_field) or -1) then
  redis.call('HSET', player, best_field, best_score)
end
for index = 9, #ARGV, 2 do redis.call('HINCRBY', player, prefix .. ARGV[index], ARGV[index + 1]) end
return redis.call('ZCARD', saved_games)
