-- Sets half of a bucket's units aside for another. Returns how many it has given that one in this epoch.
-- KEYS: sale. ARGV: epoch, the other's index.
local sale = redis.call('HMGET', KEYS[1], 'epoch', 'stock')
if sale[1] ~= ARGV[1] then return 0 end
local units = math.ceil(sale[2] / 2)
redis.call('HSET', KEYS[1], 'stock', sale[2] - units)
return redis.call('HINCRBY', KEYS[1], 'gave:' .. ARGV[2], units)
