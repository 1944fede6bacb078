#!lua flags=allow-oom
-- Drop every webhook about a player.
local prefix = ARGV[1] .. ' '

index_earlier_backlog()
for _, entry in ipairs(redis.call('ZRANGE', by_player, '[' .. prefix, '[' .. prefix .. '~', 'BYLEX')) do
  drop(entry:sub(#prefix + 1))
end
