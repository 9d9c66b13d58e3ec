-- Counts each visitor's search for a term on the last day that they made it, so a sum of days has it once.
-- Returns 1.
local searches, ranking = unpack(KEYS, 1, 2) -- Today's.
local searches_yesterday, ranking_yesterday, searches_day_before, ranking_day_before = unpack(KEYS, 3, 6)
local visitor_counts = KEYS[7]
local lifetime_ms, terms_kept = ARGV[1], tonumber(ARGV[2])
local most_per_day, most_per_visitor = tonumber(ARGV[3]), tonumber(ARGV[4])
local first_search = 5 -- From here on, each is "<visitor>:<term>".

local function has_room(visitor)
  return redis.call('SCARD', searches) < most_per_day
    and tonumber(redis.call('HGET', visitor_counts, visitor) or 0) < most_per_visitor
end

local function take_out(day_searches, day_ranking, search, term)
  if redis.call('SREM', day_searches, search) == 0 then return end
  if tonumber(redis.call('ZINCRBY', day_ranking, 1, term)) >= 0 then redis.call('ZREM', day_ranking, term) end
end

for i = first_search, #ARGV do
  local search = ARGV[i]
  local visitor, term = search:match('^([^:]*):(.*)')
  if has_room(visitor) and redis.call('SADD', searches, search) == 1 then
    redis.call('HINCRBY', visitor_counts, visitor, 1)
    -- Below zero, so that Redis puts equal counts in the order of the alphabet.
    redis.call('ZINCRBY', ranking, -1, term)
    take_out(searches_yesterday, ranking_yesterday, search, term)
    take_out(searches_day_before, ranking_day_before, search, term)
  end
end
-- Cutting only now and then leaves a new term the time to rise.
if redis.call('ZCARD', ranking) > 2 * terms_kept then
  redis.call('ZREMRANGEBYRANK', ranking, terms_kept, -1)
end
for _, key in ipairs({searches, ranking, visitor_counts}) do redis.call('PEXPIRE', key, lifetime_ms) end
return 1
