-- Renews a login, and never brings back one that has ended.
-- KEYS: login. ARGV: now, lifetime in ms.
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
redis.call('HSET', KEYS[1], 'renewed', ARGV[1])
return redis.call('PEXPIRE', KEYS[1], ARGV[2])
