-- Counts visits, each of a visitor to a blog, once in every window. Returns 1.
--
-- The live window holds each visit with its latest time. For the day, a visit belongs to the hour in which it
-- last happened and is taken out of an earlier one, so the union of the hours has it once.
local live_visits = KEYS[1]
local last_seen, last_seen_before = KEYS[4], KEYS[5] -- Each visit's hour, in this period and the one before.
-- The rankings go by their places in KEYS. The day's buckets come last, from this hour back.
local live_ranking_at, hour_ranking_at, first_bucket_at = 2, 3, 6
local now_ms, this_hour = unpack(ARGV, 1, 2)
local first_visit = 3 -- From here on, each is "<blog>:<visitor>".

local hour, buckets = tonumber(this_hour), #KEYS - first_bucket_at + 1
local seen = redis.call('HMGET', last_seen, unpack(ARGV, first_visit))
local seen_before = redis.call('HMGET', last_seen_before, unpack(ARGV, first_visit))
local in_window = redis.call('ZMSCORE', live_visits, unpack(ARGV, first_visit))

local gains, times, hours = {}, {}, {}
local function gain(ranking_at, blog, step)
  gains[ranking_at] = gains[ranking_at] or {}
  gains[ranking_at][blog] = (gains[ranking_at][blog] or 0) + step
end

for i = 1, #seen do
  local visit = ARGV[first_visit + i - 1]
  local blog = visit:match('^%d+')
  times[2 * i - 1], times[2 * i] = now_ms, visit
  if not in_window[i] then gain(live_ranking_at, blog, 1) end
  local age_hours = hour - (tonumber(seen[i] or seen_before[i]) or 0)
  if age_hours > 0 then
    hours[#hours + 1] = visit
    hours[#hours + 1] = this_hour
    gain(hour_ranking_at, blog, 1)
    gain(first_bucket_at, blog, 1)
    if age_hours < buckets then gain(first_bucket_at + age_hours, blog, -1) end
  end
end

redis.call('ZADD', live_visits, 'GT', unpack(times))
if #hours > 0 then redis.call('HSET', last_seen, unpack(hours)) end
for ranking_at, steps in pairs(gains) do
  local ranking = KEYS[ranking_at]
  for blog, step in pairs(steps) do
    if tonumber(redis.call('ZINCRBY', ranking, step, blog)) <= 0 then redis.call('ZREM', ranking, blog) end
  end
end

local hour_ms = 3600000
redis.call('PEXPIRE', live_visits, 2 * hour_ms)
redis.call('PEXPIRE', KEYS[live_ranking_at], 2 * hour_ms)
redis.call('PEXPIRE', KEYS[hour_ranking_at], 3 * hour_ms)
redis.call('PEXPIRE', last_seen, 2 * buckets * hour_ms)
redis.call('PEXPIRE', KEYS[first_bucket_at], (buckets + 1) * hour_ms)
return 1
