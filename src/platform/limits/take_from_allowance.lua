-- Takes one use from an allowance, which is kept as the time at which it will be full again. Returns 1 if it
-- did.
local allowance = KEYS[1]
-- cost_ms: the time in which one use comes back. capacity_ms: that in which all do.
local now_ms, cost_ms, capacity_ms = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])

local full_at_ms = math.max(now_ms, tonumber(redis.call('GET', allowance) or 0)) + cost_ms
if full_at_ms - now_ms > capacity_ms then return 0 end
redis.call('SET', allowance, full_at_ms, 'PX', full_at_ms - now_ms + 1)
return 1
