-- The baseline for purchases. KEYS: stock, buyers, orders. ARGV: user.
if tonumber(redis.call('GET', KEYS[1])) <= 0 then return 1 end
if redis.call('SADD', KEYS[2], ARGV[1]) == 0 then return 2 end
redis.call('DECR', KEYS[1])
redis.call('XADD', KEYS[3], '*', 'user', ARGV[1])
return 0
