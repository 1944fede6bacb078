#!lua
-- Replace a player's seek, unless this request has a receipt. Gives 'repeated', 'placed', or the
-- milliseconds for which the player may not seek.
local seek, receipt_key, receipt, room_id = cjson.decode(ARGV[4]), ARGV[5], ARGV[6], ARGV[7]
local is_limited = ARGV[8] == '1'
local FAILURES_ALLOWED, BAN, RECEIPTS_KEPT = 2, 10 * MINUTE, 32

local receipts_key = prefix .. 'receipts:' .. seek.player
local receipts = redis.call('GET', receipts_key) or ''
if string.find(receipts, receipt_key, 1, true) then return 'repeated' end

local failures = conduct_of(seek.player).failures
if is_limited and #failures > FAILURES_ALLOWED and now < failures[#failures] + BAN then
  return failures[#failures] + BAN - now
end

redis.call('SET', receipts_key, string.sub(receipts .. receipt, -RECEIPTS_KEPT * #receipt), 'PX', 2 * WEEK)
local replaced = load('seek:' .. seek.player)
if replaced then remove(replaced) else tell(seek.player) end
enter_line(seek)
match_or_wait(seek, room_id)
return 'placed'
