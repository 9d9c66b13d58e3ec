-- Renews a login, and never brings back one that has ended. Returns 1 if it did.
local login = KEYS[1]
local now_ms, lifetime_ms = unpack(ARGV)

if redis.call('EXISTS', login) == 0 then return 0 end
redis.call('HSET', login, 'renewed', now_ms)
return redis.call('PEXPIRE', login, lifetime_ms)
