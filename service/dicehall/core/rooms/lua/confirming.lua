-- Whether a commit is in the room's history on this server. If it is, this also writes without
-- changing anything, so that a WAIT after the script covers that commit.
local function confirm(state, log, version, commit)
  local head = redis.call('HGET', state, 'head')
  local behind = head and string.match(head, '^%d+') - version or -1
  local line = behind >= 0 and redis.call('LINDEX', log, -1 - behind) or ''
  if head ~= version .. '.' .. commit and string.match(line, '^%S+') ~= commit then return 0 end
  redis.call('HSET', state, 'head', head)
  return 1
end
