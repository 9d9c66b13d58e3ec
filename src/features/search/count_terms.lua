-- Counts each visitor's search for a term on the last day that they made it, so a sum of days has it once.
-- KEYS: searches and ranking of today, of yesterday, and of the day before.
-- ARGV: lifetime in ms, most terms to keep, then searches as "<visitor>:<term>".
for i = 3, #ARGV do
  if redis.call('SADD', KEYS[1], ARGV[i]) == 1 then
    local term = ARGV[i]:match('^[^:]*:(.*)')
    -- Below zero, so that Redis puts equal counts in the order of the alphabet.
    redis.call('ZINCRBY', KEYS[2], -1, term)
    for earlier = 3, 5, 2 do
      if redis.call('SREM', KEYS[earlier], ARGV[i]) == 1 and tonumber(redis.call('ZINCRBY', KEYS[earlier + 1], 1, term)) >= 0 then
        redis.call('ZREM', KEYS[earlier + 1], term)
      end
    end
  end
end
-- Cutting only now and then leaves a new term the time to rise.
if redis.call('ZCARD', KEYS[2]) > 2 * ARGV[2] then redis.call('ZREMRANGEBYRANK', KEYS[2], ARGV[2], -1) end
redis.call('PEXPIRE', KEYS[1], ARGV[1])
return redis.call('PEXPIRE', KEYS[2], ARGV[1])
