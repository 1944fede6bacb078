#!lua flags=allow-oom
-- End a token, unless the player could then never be reached again.
local field = 'token:' .. ARGV[5]

if not is_allowed() then return 0 end
local others = token_fields()
others[field] = nil
if not (next(others) or redis.call('HGET', player, 'external_id')) then return 'last' end
end_token(field)
return 1
