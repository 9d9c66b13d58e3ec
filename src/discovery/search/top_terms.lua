-- Returns the top of the sum of some days, with scores. The sum is kept for a millisecond per term, so that
-- however large it is, making it takes little of Redis's time.
local sum = KEYS[1]
local rankings = {unpack(KEYS, 2)}
local terms_shown = ARGV[1]

if redis.call('EXISTS', sum) == 0 then
  local terms = redis.call('ZUNIONSTORE', sum, #rankings, unpack(rankings))
  redis.call('ZREMRANGEBYRANK', sum, terms_shown, -1)
  redis.call('PEXPIRE', sum, 100 + terms)
end
return redis.call('ZRANGE', sum, 0, -1, 'WITHSCORES')
