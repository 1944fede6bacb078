#!lua flags=no-writes,allow-stale
-- Which of these commands the user may not run. Each argument is a command's words.
local missing = {}
for _, command in ipairs(ARGV) do
  local words = {}
  for word in string.gmatch(command, '%S+') do table.insert(words, word) end
  local is_known, verdict = pcall(redis.acl_check_cmd, unpack(words))
  -- A command that an operator has renamed away is unknown. Any other error is Redis's to tell.
  if not is_known and not string.find(verdict, 'Invalid command') then error(verdict) end
  if not (is_known and verdict) then table.insert(missing, command) end
end
return missing
