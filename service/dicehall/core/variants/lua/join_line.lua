#!lua
-- Owners take turns: each one's rules go just behind the first in line, or behind their own last.
local key, rules, owner, most, most_for_one = unpack(ARGV, 5)

if redis.call('HGET', stored, key) then return end
local first = tonumber(redis.call('ZRANGE', line, 0, 0, 'WITHSCORES')[2] or 0)
redis.call('ZREMRANGEBYSCORE', owners, '-inf', '(' .. first)
local last = tonumber(redis.call('ZSCORE', owners, owner))
local place = last and last + 1 or first + 0.5
local present = tonumber(redis.call('ZSCORE', line, key))
if present and present <= place then return end
if place - first >= tonumber(most_for_one) then return end
if not present and redis.call('ZCARD', line) >= tonumber(most) then return end

redis.call('ZADD', line, place, key)
redis.call('ZADD', owners, place, owner)
redis.call('HSET', waiting, key, rules)
renew(line, owners, waiting)
