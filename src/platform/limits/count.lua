-- Adds to a counter that lasts one window from its first use, and returns the sum.
local counter = KEYS[1]
local amount, window_ms = unpack(ARGV)

local count = redis.call('INCRBY', counter, amount)
if count == tonumber(amount) then redis.call('PEXPIRE', counter, window_ms) end
return count
