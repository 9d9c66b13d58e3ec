-- Adds to a counter that lasts one window from its first use, and returns the sum.
-- KEYS: counter. ARGV: amount, window in ms.
local count = redis.call('INCRBY', KEYS[1], ARGV[1])
if count == tonumber(ARGV[1]) then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end
return count
