-- Returns the top of the sum of some days. The sum is kept for a millisecond per term, so that however
-- large it is, making it takes little of Redis's time.
-- KEYS: the sum, then the days' rankings. ARGV: how many to return.
if redis.call('EXISTS', KEYS[1]) == 0 then
  local terms = redis.call('ZUNIONSTORE', KEYS[1], #KEYS - 1, unpack(KEYS, 2))
  redis.call('ZREMRANGEBYRANK', KEYS[1], ARGV[1], -1)
  redis.call('PEXPIRE', KEYS[1], 100 + terms)
end
return redis.call('ZRANGE', KEYS[1], 0, -1, 'WITHSCORES')
