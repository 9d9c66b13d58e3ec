-- Takes in the units that another bucket has set aside. It is told their running total, so a repeat does nothing.
-- KEYS: sale. ARGV: epoch, the other's index, how many that one has given.
local sale = redis.call('HMGET', KEYS[1], 'epoch', 'got:' .. ARGV[2])
local units = ARGV[3] - (sale[2] or 0)
if sale[1] ~= ARGV[1] or units <= 0 then return 0 end
redis.call('HSET', KEYS[1], 'got:' .. ARGV[2], ARGV[3])
return redis.call('HINCRBY', KEYS[1], 'stock', units)
