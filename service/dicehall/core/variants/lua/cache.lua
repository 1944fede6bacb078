local prefix, now, lifetime, most_bytes = unpack(ARGV, 1, 4)
-- `used` ranks the stored solutions that may be dropped, and `bytes` is their size.
local stored, used, bytes, pinned = KEYS[1], prefix .. 'used', prefix .. 'bytes', prefix .. 'pinned'
-- `line` ranks the rules in `waiting`, and `owners` has the last place that each was given.
local line, waiting, owners = prefix .. 'line', prefix .. 'waiting', prefix .. 'owners'

local function renew(...)
  for _, name in ipairs({...}) do redis.call('PEXPIRE', name, lifetime) end
end

local function leave_line(key)
  redis.call('ZREM', line, key)
  redis.call('HDEL', waiting, key)
  if redis.call('ZCARD', line) == 0 then redis.call('DEL', owners) end
end

local function add_bytes(count)
  local total = tonumber(redis.call('GET', bytes) or 0) + count
  redis.call('SET', bytes, total, 'PX', lifetime)
  return total
end

local function is_pinned(key)
  local all = redis.call('HGETALL', pinned)
  for index = 2, #all, 2 do
    if all[index] == key then return true end
  end
end

local function rank_unless_pinned(key)
  local found = redis.call('HGET', stored, key)
  if not found then return end
  local added = is_pinned(key) and -redis.call('ZREM', used, key) or redis.call('ZADD', used, now, key)
  add_bytes(added * cjson.decode(found).size)
end

-- One always stays, or rules whose solution is larger than the cache could never be played.
local function make_room()
  while add_bytes(0) > tonumber(most_bytes) and redis.call('ZCARD', used) > 1 do
    local key = redis.call('ZRANGE', used, 0, 0)[1]
    local solution = cjson.decode(redis.call('HGET', stored, key))
    redis.call('DEL', solution.pieces_key)
    redis.call('HDEL', stored, key)
    redis.call('ZREM', used, key)
    add_bytes(-solution.size)
  end
  renew(stored, used, pinned)
end
