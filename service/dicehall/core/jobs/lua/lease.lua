#!lua flags=allow-oom
-- Take or renew a lease, unless another holder has it. With no time, give it up.
local holder, milliseconds = unpack(ARGV)

if (redis.call('GET', KEYS[1]) or holder) ~= holder then return 0 end
if milliseconds == '0' then
  redis.call('DEL', KEYS[1])
else
  redis.call('SET', KEYS[1], holder, 'PX', milliseconds)
end
return 1
