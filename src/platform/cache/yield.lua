-- Gives up a claim whose load failed, so that nobody waits for its lease to run out. Returns 0 if the claim
-- is not the caller's.
local entry = KEYS[1]
local token = ARGV[1]

redis.set_repl(redis.REPL_NONE) -- A copy of MySQL's rows is not worth a sync to disk.
if redis.call('HGET', entry, 'loader') ~= token then return 0 end
return redis.call('HDEL', entry, 'loader', 'lease_until')
