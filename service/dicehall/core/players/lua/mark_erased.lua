#!lua flags=allow-oom
-- From now on no token is valid, the player is not found, and nothing more is filed for them.
-- The mark is the asker's, so that it knows its own if the reply is lost.
if redis.call('HGET', player, 'erased') ~= 'by ' .. asker and not is_allowed() then return 0 end
for field in pairs(token_fields()) do end_token(field) end
redis.call('HSET', player, 'erased', 'by ' .. asker)
return 1
