-- Takes one visitor's searches out of a day.
-- KEYS: the day's searches, ranking, count for each visitor, and sum. ARGV: the visitor, then their searches.
local searches, ranking, made, sum = unpack(KEYS)
for i = 2, #ARGV do
  local term = ARGV[i]:match('^[^:]*:(.*)')
  if redis.call('SREM', searches, ARGV[i]) == 1 and tonumber(redis.call('ZINCRBY', ranking, 1, term)) >= 0 then
    redis.call('ZREM', ranking, term)
  end
end
redis.call('HDEL', made, ARGV[1])
return redis.call('DEL', sum)
