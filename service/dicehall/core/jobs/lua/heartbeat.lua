#!lua
-- Note that a write is possible now. If none was noted for longer than `patience`, an outage has
-- just ended. Gives when the last one did, and the time before which a wait counts as cut into.
local key = KEYS[1]
local now, patience, unknown_is_outage = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3] == '1'
local UNCERTAINTY, LIFETIME = 1300, 30 * 24 * 3600 * 1000

local stored = redis.call('GET', key)
local alive, returned, began_before = unknown_is_outage and 0 or now, 0, 0
if stored then alive, returned, began_before = unpack(cjson.decode(stored)) end
if now - alive > patience then
  returned, began_before = now, math.min(now, math.max(alive + UNCERTAINTY, now - UNCERTAINTY))
end
redis.call('SET', key, cjson.encode({math.max(alive, now), returned, began_before}), 'PX', LIFETIME)
return {returned, began_before}
