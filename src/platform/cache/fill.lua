-- Stores a loaded value. An edit deletes the key and the claim with it, so a load that began before the
-- edit is refused here.
-- KEYS: entry. ARGV: the caller's token, value, lifetime in ms, ms until it is overdue (0 for never).
redis.set_repl(redis.REPL_NONE) -- A copy of MySQL's rows is not worth a sync to disk.
if redis.call('HGET', KEYS[1], 'loader') ~= ARGV[1] then return 0 end
redis.call('DEL', KEYS[1])
redis.call('HSET', KEYS[1], 'value', ARGV[2])
if ARGV[4] ~= '0' then redis.call('HSET', KEYS[1], 'fresh_until', redis.call('TIME')[1] * 1000 + ARGV[4]) end
redis.call('PEXPIRE', KEYS[1], ARGV[3])
return 1
