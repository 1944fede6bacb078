#!lua flags=allow-oom
-- Mark a notice and all before it as read. Gives 0 if the player never had it.
local _, _, told = unpack(KEYS)
local id, channel, remembered = unpack(ARGV)
local number = redis.call('ZSCORE', told, id)
if not number then return 0 end
if redis.call('ZADD', told, 'GT', 'CH', number, 'read') == 1 then
  redis.pcall('SPUBLISH', channel, 'notice')
end
redis.call('PEXPIRE', told, remembered)
return 1
