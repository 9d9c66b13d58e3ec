-- Returns the winners, or nothing if the set lacks some of the entries.
-- KEYS: entries. ARGV: how many entries there are, how many prizes.
if redis.call('SCARD', KEYS[1]) ~= tonumber(ARGV[1]) then return false end
return redis.call('SRANDMEMBER', KEYS[1], ARGV[2])
