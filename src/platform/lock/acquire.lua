-- Takes the lock, or renews it for its owner. Returns its fencing number, or nil if another holds it.
local lock, last_fence = unpack(KEYS)
local caller, lease_ms, fence_kept_ms = unpack(ARGV)

local owner, fence = unpack(redis.call('HMGET', lock, 'owner', 'fence'))
if owner and owner ~= caller then return nil end

if not fence then
  -- With the clock as a floor, the number still rises after the counter expires or is wiped.
  local seconds, microseconds = unpack(redis.call('TIME'))
  local last = tonumber(redis.call('GET', last_fence) or 0)
  fence = string.format('%.0f', math.max(last + 1, seconds * 1000000 + microseconds))
  redis.call('SET', last_fence, fence, 'PX', fence_kept_ms)
  redis.call('HSET', lock, 'owner', caller, 'fence', fence)
end
redis.call('PEXPIRE', lock, lease_ms)
return fence
