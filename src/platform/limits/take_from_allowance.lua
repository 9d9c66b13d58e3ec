-- Takes one use from an allowance, which is kept as the time at which it will be full again. Returns 1 if it did.
-- KEYS: allowance. ARGV: now, the time in which one use comes back, that in which all do; each in ms.
local now, cost, capacity = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local full_at = math.max(now, tonumber(redis.call('GET', KEYS[1]) or 0)) + cost
if full_at - now > capacity then return 0 end
redis.call('SET', KEYS[1], full_at, 'PX', full_at - now + 1)
return 1
