#!lua
-- Replace a player's seek, unless this request has a receipt. Gives 'repeated', 'placed', or the
-- milliseconds for which the player may not seek. `joined` is a matched room that they have joined.
local seek, receipt_key, receipt, receipt_ms, room_id, joined = cjson.decode(ARGV[4]), unpack(ARGV, 5)
local is_limited = ARGV[10] == '1'
local FAILURES_ALLOWED, BAN = 2, 10 * MINUTE

local function has_same_terms(other)
  for _, name in ipairs({'computer_after_seconds', 'difficulty'}) do
    if other.terms[name] ~= seek.terms[name] then return false end
  end
  return line_of(other) == line_of(seek)
end

if redis.call('EXISTS', receipt_key) == 1 then return 'repeated' end
local replaced = load('seek:' .. seek.player)
local awaiting = replaced and replaced.room_id and replaced.room_id ~= joined
  and load('match:' .. replaced.room_id)
if awaiting and has_same_terms(replaced) then
  redis.call('SET', receipt_key, receipt, 'PX', receipt_ms)
  return 'repeated'
end

local failures = conduct_of(seek.player).failures
if is_limited and #failures > FAILURES_ALLOWED and now < failures[#failures] + BAN then
  return failures[#failures] + BAN - now
end
redis.call('SET', receipt_key, receipt, 'PX', receipt_ms)

if awaiting and replaced.terms.pace == 'correspondence' then
  awaiting.still_invited = awaiting.still_invited or {}
  awaiting.still_invited[seek.player] = true
  store('match:' .. replaced.room_id, awaiting, now + WEEK)
end
if replaced then remove(replaced) else tell(seek.player) end
enter_line(seek)
match_or_wait(seek, room_id)
return 'placed'
