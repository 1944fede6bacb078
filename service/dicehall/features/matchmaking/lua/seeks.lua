-- What the scripts of matchmaking share. All their keys are in the slot of the one that is passed.
local queue = KEYS[1]
local prefix, channel_suffix, now = ARGV[1], ARGV[2], tonumber(ARGV[3])
local MINUTE = 60 * 1000
local DAY = 24 * 60 * MINUTE
local WEEK = 7 * DAY

local function load(name)
  local stored = redis.call('GET', prefix .. name)
  return stored and cjson.decode(stored)
end

local function store(name, value, expires)
  redis.call('SET', prefix .. name, cjson.encode(value), 'PXAT', expires)
end

-- Seeks wait in a line for each set of terms, so that none is looked at by one who cannot meet it.
local function line(seek, kind, opponents)
  local terms = seek.terms
  local parts = {prefix .. 'line', terms.variant, terms.players, terms.pace, kind, opponents}
  if seek.own_line then table.insert(parts, seek.own_line) end
  return table.concat(parts, ':')
end

local function line_of(seek) return line(seek, seek.kind, seek.terms.opponents) end

local function job(subject, kind) return 'seeks/' .. subject .. ':' .. kind end

local function tell(player)
  redis.pcall('SPUBLISH', prefix .. 'seek:' .. player .. channel_suffix, 'seek')
end

-- It is kept a little past its end, so that the job which ends it can tell the player.
local function save(seek) store('seek:' .. seek.player, seek, seek.until_ms + MINUTE) end

local function enter_line(seek)
  redis.call('ZADD', line_of(seek), seek.since_ms, seek.player)
  redis.call('PEXPIRE', line_of(seek), WEEK + MINUTE)
end

local function leave_line(seek)
  redis.call('ZREM', line_of(seek), seek.player)
  redis.call('ZREM', queue, job(seek.player, 'seek'))
end

local function remove(seek)
  leave_line(seek)
  redis.call('DEL', prefix .. 'seek:' .. seek.player)
  if seek.room_id and load('match:' .. seek.room_id) then
    schedule(queue, job(seek.room_id, 'match'), now)
  end
  tell(seek.player)
end

local function count_meetings(match, change)
  for _, name in ipairs(match.meetings or {}) do
    store(name, math.max((load(name) or 0) + change, 0), now + DAY)
  end
end

-- When a player has let matches down in the last hour, and until when they are kept from whom.
-- Those others are digests, since they may be erased.
local function conduct_of(player) return load('conduct:' .. player) or {failures = {}, apart = {}} end
