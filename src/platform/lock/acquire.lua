-- Takes the lock, or renews it for its owner. Returns its fencing number, or nil if another holds it.
-- KEYS: lock, last fencing number. ARGV: owner, lease in ms.
local held = redis.call('HMGET', KEYS[1], 'owner', 'fence')
if held[1] and held[1] ~= ARGV[1] then return nil end

local fence = held[2]
if not fence then
  -- With the clock as a floor, the number still rises after the counter expires or is wiped.
  local time = redis.call('TIME')
  local last = tonumber(redis.call('GET', KEYS[2]) or 0)
  fence = string.format('%.0f', math.max(last + 1, time[1] * 1000000 + time[2]))
  redis.call('SET', KEYS[2], fence, 'EX', 86400)
  redis.call('HSET', KEYS[1], 'owner', ARGV[1], 'fence', fence)
end
redis.call('PEXPIRE', KEYS[1], ARGV[2])
return fence
