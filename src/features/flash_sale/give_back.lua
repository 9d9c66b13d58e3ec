-- Returns a unit to the sale, only while the buyer still holds it through that order: a repeat does nothing.
-- KEYS: sale, buyers. ARGV: user, order id.
if redis.call('EXISTS', KEYS[1]) == 0 or redis.call('HGET', KEYS[2], ARGV[1]) ~= ARGV[2] then return 0 end
redis.call('HDEL', KEYS[2], ARGV[1])
redis.call('HINCRBY', KEYS[1], 'stock', 1)
return 1
