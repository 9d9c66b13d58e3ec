-- Counts visits, each of a visitor to a blog, once in every window.
--
-- The live window holds each visit with its latest time. For the day, a visit belongs to the hour in which it
-- last happened and is taken out of an earlier one, so the union of the hours has it once.
-- KEYS: live visits, live ranking, this hour's ranking, hours of visits now, the same of the period before,
--       then the day's buckets, from this hour back.
-- ARGV: now in ms, this hour, then visits as "<blog>:<visitor>".
local hour_ms = 3600000
local now, hour, buckets = ARGV[1], tonumber(ARGV[2]), #KEYS - 5
local seen = redis.call('HMGET', KEYS[4], unpack(ARGV, 3))
local seen_before = redis.call('HMGET', KEYS[5], unpack(ARGV, 3))
local in_window = redis.call('ZMSCORE', KEYS[1], unpack(ARGV, 3))

local gains, times, hours = {}, {}, {}
local function gain(key, blog, step)
  gains[key] = gains[key] or {}
  gains[key][blog] = (gains[key][blog] or 0) + step
end

for i = 1, #ARGV - 2 do
  local visit = ARGV[i + 2]
  local blog = visit:match('^%d+')
  times[2 * i - 1], times[2 * i] = now, visit
  if not in_window[i] then gain(2, blog, 1) end
  local age = hour - (tonumber(seen[i] or seen_before[i]) or 0)
  if age > 0 then
    hours[#hours + 1] = visit
    hours[#hours + 1] = ARGV[2]
    gain(3, blog, 1)
    gain(6, blog, 1)
    if age < buckets then gain(6 + age, blog, -1) end
  end
end

redis.call('ZADD', KEYS[1], 'GT', unpack(times))
if #hours > 0 then redis.call('HSET', KEYS[4], unpack(hours)) end
for key, steps in pairs(gains) do
  for blog, step in pairs(steps) do
    if tonumber(redis.call('ZINCRBY', KEYS[key], step, blog)) <= 0 then redis.call('ZREM', KEYS[key], blog) end
  end
end
for key, lifetime in pairs({2, 2, 3, [4] = 2 * buckets, [6] = buckets + 1}) do
  redis.call('PEXPIRE', KEYS[key], lifetime * hour_ms)
end
return 1
