-- Returns a unit to the sale, only while the buyer still holds it through that order: a repeat does nothing.
-- Returns 1 if it did, 0 if there was nothing to do, and -1 during a load, which may yet copy that order in.
-- KEYS: sale, buyers, hold. ARGV: user, order id.
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 - redis.call('EXISTS', KEYS[3]) end
if redis.call('HGET', KEYS[2], ARGV[1]) ~= ARGV[2] then return 0 end
redis.call('HDEL', KEYS[2], ARGV[1])
redis.call('HINCRBY', KEYS[1], 'stock', 1)
return 1
