-- Takes one visitor's searches out of a day, and drops the sum made on that day. Returns 1 if there was one.
local searches, ranking, visitor_counts, sum = unpack(KEYS)
local visitor = ARGV[1]
local first_search = 2 -- From here on, each is "<visitor>:<term>".

for i = first_search, #ARGV do
  local search = ARGV[i]
  local term = search:match('^[^:]*:(.*)')
  -- A ranking holds its counts below zero.
  if redis.call('SREM', searches, search) == 1 and tonumber(redis.call('ZINCRBY', ranking, 1, term)) >= 0 then
    redis.call('ZREM', ranking, term)
  end
end
redis.call('HDEL', visitor_counts, visitor)
return redis.call('DEL', sum)
