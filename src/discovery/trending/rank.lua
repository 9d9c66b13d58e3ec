-- Returns the top of the sum of some rankings, with scores.
local scratch = KEYS[1]
local rankings = {unpack(KEYS, 2)}
local places = ARGV[1]

redis.call('ZUNIONSTORE', scratch, #rankings, unpack(rankings))
local top = redis.call('ZREVRANGE', scratch, 0, places - 1, 'WITHSCORES')
redis.call('UNLINK', scratch)
return top
