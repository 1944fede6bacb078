#!lua flags=no-writes
-- The players from one place to another, best first, each followed by their skill.
local board = KEYS[1]
local first, last, skill_prefix = unpack(ARGV)

local page = {}
for _, player in ipairs(redis.call('ZRANGE', board, first, last, 'REV')) do
  table.insert(page, player)
  table.insert(page, redis.call('GET', skill_prefix .. player))
end
return page
