#!lua flags=no-writes,allow-stale
-- Which of these commands the user may not run. Each argument is a command's words.
local missing = {}
for _, command in ipairs(ARGV) do
  local words = {}
  for word in string.gmatch(command, '%S+') do table.insert(words, word) end
  if not redis.acl_check_cmd(unpack(words)) then table.insert(missing, command) end
end
return missing
