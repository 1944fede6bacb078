-- A seeker may have blocked a thousand of those who wait, and be blocked by more.
local LOOKED_AT, READ_AT_ONCE, CONSIDERED = 2500, 50, 6
local RATED_MEETINGS_A_DAY = 3

local function is_blocked(one, other)
  return redis.call('ZSCORE', prefix .. 'blocks:' .. one, other)
    or redis.call('ZSCORE', prefix .. 'blocks:' .. other, one)
end

local function accepts(seek, other)
  seek.conduct = seek.conduct or conduct_of(seek.player)
  local wanted = seek.terms.opponents
  local apart_until = next(seek.conduct.apart) and seek.conduct.apart[redis.sha1hex(other.player)]
  return (wanted == 'anyone' or wanted == other.kind) and (apart_until or 0) <= now
end

local function fits(seek, group)
  for _, other in ipairs(group) do
    local is_welcome = accepts(seek, other) and accepts(other, seek)
    if seek.player == other.player or not is_welcome or is_blocked(seek.player, other.player) then
      return false
    end
  end
  return true
end

local function consider(candidates, seek, from, player)
  if is_blocked(seek.player, player) then return end
  local other = load('seek:' .. player)
  if not other or other.room_id or line_of(other) ~= from then
    redis.call('ZREM', from, player)
  elseif other.until_ms > now and fits(other, {seek}) then
    table.insert(candidates, other)
  end
end

local function add_candidates(candidates, seek, from)
  local wanted, place = #candidates + CONSIDERED, 0
  for _ = 1, LOOKED_AT / READ_AT_ONCE do
    local waiting = redis.call('ZCARD', from)
    if place >= waiting then return end
    for _, player in ipairs(redis.call('ZRANGE', from, place, place + READ_AT_ONCE - 1)) do
      consider(candidates, seek, from, player)
      if #candidates == wanted then return end
    end
    place = place + READ_AT_ONCE - (waiting - redis.call('ZCARD', from))
  end
end

-- The oldest few of each line whose seekers and this one would accept each other, oldest first.
local function candidates_for(seek)
  local candidates, wanted = {}, seek.terms.opponents
  for _, kind in ipairs(wanted == 'anyone' and {'people', 'bots'} or {wanted}) do
    add_candidates(candidates, seek, line(seek, kind, seek.kind))
    add_candidates(candidates, seek, line(seek, kind, 'anyone'))
  end
  table.sort(candidates, function(a, b) return a.since_ms < b.since_ms end)
  return candidates
end

-- It steps back from a dead end, since the oldest candidate may accept none of the others.
local function fill(group, candidates, first)
  if #group == group[1].terms.players then return true end
  for index = first, #candidates do
    if fits(candidates[index], group) then
      table.insert(group, candidates[index])
      if fill(group, candidates, index + 1) then return true end
      table.remove(group)
    end
  end
  return false
end

-- Others who would play computers sooner or later sit at the same table.
local function gather_for_computers(group, candidates)
  for _, other in ipairs(candidates) do
    if other.terms.computer_after_seconds ~= cjson.null and fits(other, group) then
      table.insert(group, other)
    end
  end
end

-- Why the group's match is not to be rated. If it is, it counts for each two of their origins.
local function judge(match, group)
  if group[1].own_line then return 'own_terms' end
  local pairs_of_origins = {}
  for index, seek in ipairs(group) do
    for _, other in ipairs({unpack(group, index + 1)}) do
      if seek.origin and other.origin then
        if seek.origin == other.origin then return 'same_address' end
        local both = seek.origin < other.origin and seek.origin .. other.origin or other.origin .. seek.origin
        table.insert(pairs_of_origins, 'meetings:' .. math.floor(now / DAY) .. ':' .. both)
      end
    end
  end
  for _, name in ipairs(pairs_of_origins) do
    if (load(name) or 0) >= RATED_MEETINGS_A_DAY then return 'met_often' end
  end
  match.meetings = pairs_of_origins
  count_meetings(match, 1)
end

local function claim(group, room_id)
  local players = {}
  for _, seek in ipairs(group) do
    leave_line(seek)
    seek.room_id, seek.until_ms, seek.conduct = room_id, now + WEEK, nil
    save(seek)
    table.insert(players, seek.player)
  end
  local match = {players = players, terms = group[1].terms, owner = group[1].owner}
  if #group == match.terms.players then match.unrated_reason = judge(match, group) end
  store('match:' .. room_id, match, now + WEEK)
  schedule(queue, job(room_id, 'match'), now)
end

-- Claim a waiting seek for a room with this id, or else keep it. Gives when to look at it again.
local function match_or_wait(seek, room_id)
  local group, patience = {seek}, seek.terms.computer_after_seconds
  local computer_ms = patience == cjson.null and math.huge or seek.since_ms + 1000 * patience
  local candidates = candidates_for(seek)
  local is_full = fill(group, candidates, 1)
  if is_full or computer_ms <= now then
    if not is_full then gather_for_computers(group, candidates) end
    claim(group, room_id)
    return false
  end
  local due = math.min(seek.until_ms, computer_ms)
  for _, until_ms in pairs(conduct_of(seek.player).apart) do
    if until_ms > now then due = math.min(due, until_ms) end
  end
  seek.conduct = nil
  save(seek)
  schedule(queue, job(seek.player, 'seek'), due)
  return due
end
