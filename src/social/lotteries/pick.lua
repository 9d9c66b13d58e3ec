-- Returns the winners, or nothing if the set lacks some of the entries.
local entries = KEYS[1]
local entry_count, prize_count = unpack(ARGV)

if redis.call('SCARD', entries) ~= tonumber(entry_count) then return false end
return redis.call('SRANDMEMBER', entries, prize_count)
