#!lua flags=allow-oom
-- End all of a player's tokens.
if not is_allowed() then return 0 end
for field in pairs(token_fields()) do end_token(field) end
return 1
