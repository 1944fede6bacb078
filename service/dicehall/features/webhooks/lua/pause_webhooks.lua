#!lua flags=allow-oom
-- Send the app nothing before some time, unless it has asked for a longer pause already.
local now, resume_at = unpack(ARGV)

if tonumber(resume_at) > tonumber(redis.call('GET', pause) or now) then
  redis.call('SET', pause, resume_at, 'PX', math.max(resume_at - now, 1))
end
