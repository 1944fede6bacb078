#!lua flags=allow-oom
-- Drop some of the webhooks that are about a player. Gives whether there may be more, and the ids
-- and bodies of some others that name the player.
local player, count = unpack(ARGV)
local prefix, others = player .. ' ', {}
index_earlier_backlog()
local entries = redis.call('ZRANGE', by_player, '[' .. prefix, '[' .. prefix .. '~', 'BYLEX', 'LIMIT', 0, count)
for _, entry in ipairs(entries) do
  local id = entry:sub(#prefix + 1)
  if read(id).data.player_id == player then
    drop(id)
  else
    table.insert(others, {id, redis.call('HGET', messages, id)})
  end
end
return {#entries, others}
