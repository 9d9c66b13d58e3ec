-- Stores a new code in place of any old one, if the phone may have one.
-- KEYS: code, guesses, cooldown, sent today.
-- ARGV: code, its lifetime in ms, cooldown in ms, daily cap, ms until midnight.
if tonumber(redis.call('GET', KEYS[4]) or 0) >= tonumber(ARGV[4]) then return {'capped'} end
local wait = redis.call('PTTL', KEYS[3])
if wait > 0 then return {'cooling', wait} end

redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
redis.call('DEL', KEYS[2])
if ARGV[3] ~= '0' then redis.call('SET', KEYS[3], 1, 'PX', ARGV[3]) end
redis.call('INCR', KEYS[4])
redis.call('PEXPIRE', KEYS[4], ARGV[5])
return {'issued'}
