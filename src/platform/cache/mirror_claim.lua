-- Gives one caller at a time the right to fill a copy. Returns 1 to that one.
local state = KEYS[1]
local claim, lease_ms = unpack(ARGV) -- claim: 'filling:<token>'.

redis.set_repl(redis.REPL_NONE) -- A copy of MySQL's rows is not worth a sync to disk.
if (redis.call('GET', state) or ''):find('^filling:') then return 0 end
redis.call('SET', state, claim, 'PX', lease_ms)
return 1
