-- Stores a new code in place of any old one, if the phone may have one. Returns {'issued'}, {'capped'} or
-- {'cooling', ms to wait}.
local code, guesses, cooldown, sent_today = unpack(KEYS)
local new_code, lifetime_ms, cooldown_ms, daily_cap, until_midnight_ms = unpack(ARGV)

if tonumber(redis.call('GET', sent_today) or 0) >= tonumber(daily_cap) then return {'capped'} end
local wait_ms = redis.call('PTTL', cooldown)
if wait_ms > 0 then return {'cooling', wait_ms} end

redis.call('SET', code, new_code, 'PX', lifetime_ms)
redis.call('DEL', guesses)
if cooldown_ms ~= '0' then redis.call('SET', cooldown, 1, 'PX', cooldown_ms) end
redis.call('INCR', sent_today)
redis.call('PEXPIRE', sent_today, until_midnight_ms)
return {'issued'}
