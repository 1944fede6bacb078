#!lua flags=no-writes
-- Several players' skills in one variant.
local skills = {}
for number, key in ipairs(KEYS) do skills[number] = redis.call('GET', key) end
return skills
