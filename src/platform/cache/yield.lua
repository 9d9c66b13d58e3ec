-- Gives up a claim whose load failed, so that nobody waits for its lease to run out.
-- KEYS: entry. ARGV: the caller's token.
redis.set_repl(redis.REPL_NONE) -- A copy of MySQL's rows is not worth a sync to disk.
if redis.call('HGET', KEYS[1], 'loader') ~= ARGV[1] then return 0 end
return redis.call('HDEL', KEYS[1], 'loader', 'lease_until')
