-- Counts each visitor's search for a term on the last day that they made it, so a sum of days has it once.
-- KEYS: searches and ranking of today, of yesterday, and of the day before, then each visitor's count of today.
-- ARGV: lifetime in ms, most terms to keep, most searches of a day, and of a visitor in it, then searches as
-- "<visitor>:<term>".
local searches, ranking, made = KEYS[1], KEYS[2], KEYS[7]
local lifetime, terms_kept, per_day, per_visitor = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])

local function has_room(visitor)
  return redis.call('SCARD', searches) < per_day and tonumber(redis.call('HGET', made, visitor) or 0) < per_visitor
end

for i = 5, #ARGV do
  local visitor, term = ARGV[i]:match('^([^:]*):(.*)')
  if has_room(visitor) and redis.call('SADD', searches, ARGV[i]) == 1 then
    redis.call('HINCRBY', made, visitor, 1)
    -- Below zero, so that Redis puts equal counts in the order of the alphabet.
    redis.call('ZINCRBY', ranking, -1, term)
    for earlier = 3, 5, 2 do
      if redis.call('SREM', KEYS[earlier], ARGV[i]) == 1 and tonumber(redis.call('ZINCRBY', KEYS[earlier + 1], 1, term)) >= 0 then
        redis.call('ZREM', KEYS[earlier + 1], term)
      end
    end
  end
end
-- Cutting only now and then leaves a new term the time to rise.
if redis.call('ZCARD', ranking) > 2 * terms_kept then redis.call('ZREMRANGEBYRANK', ranking, terms_kept, -1) end
for _, key in ipairs({searches, ranking, made}) do redis.call('PEXPIRE', key, lifetime) end
return 1
