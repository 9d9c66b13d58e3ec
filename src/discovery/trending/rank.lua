-- Returns the top of the sum of some rankings.
-- KEYS: one to work in, then the rankings. ARGV: how many to return.
redis.call('ZUNIONSTORE', KEYS[1], #KEYS - 1, unpack(KEYS, 2))
local top = redis.call('ZREVRANGE', KEYS[1], 0, ARGV[1] - 1, 'WITHSCORES')
redis.call('UNLINK', KEYS[1])
return top
