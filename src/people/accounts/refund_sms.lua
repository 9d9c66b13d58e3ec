-- Takes one message off the counters that still exist. Returns 0.
local counters = KEYS

for _, counter in ipairs(counters) do
  if tonumber(redis.call('GET', counter) or 0) > 0 then redis.call('DECR', counter) end
end
return 0
