#!lua flags=no-writes
-- Some players of a board, best first. Gives how many are before the first, how many of those have a
-- higher rating, and then each player with their score and skill; or nothing if `around` is not there.
local board, page = KEYS[1], cjson.decode(ARGV[1])

local function at(place) return unpack(redis.call('ZRANGE', board, place, place, 'REV', 'WITHSCORES')) end

local function count_while(holds)
  local low, high = 0, redis.call('ZCARD', board)
  while low < high do
    local middle = math.floor((low + high) / 2)
    local player, score = at(middle)
    if holds(player, tonumber(score)) then low = middle + 1 else high = middle end
  end
  return low
end

local function count_through(last_player, last_score)
  return count_while(function(player, score)
    return score > last_score or (score == last_score and player >= last_player)
  end)
end

local function rating(score) return math.floor(page.points_per_unit * score + 0.5) end

local skipped = 0
if page.after then
  skipped = count_through(page.after.player, tonumber(page.after.score))
elseif page.around then
  local score = redis.call('ZSCORE', board, page.around)
  if not score then return nil end
  skipped = math.max(count_through(page.around, tonumber(score)) - 1 - math.floor(page.limit / 2), 0)
end

-- One more than the limit tells whether another page follows.
local found = redis.call('ZRANGE', board, skipped, skipped + page.limit, 'REV', 'WITHSCORES')
local reply = {skipped, skipped}
if skipped > 0 and found[2] then
  reply[2] = count_while(function(_, score) return rating(score) > rating(found[2]) end)
end
for index = 1, #found, 2 do
  table.insert(reply, {found[index], found[index + 1], redis.call('GET', page.skills .. found[index])})
end
return reply
