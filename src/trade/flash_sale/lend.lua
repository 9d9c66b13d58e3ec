-- Sets half of a bucket's units aside for another. Returns how many it has given that one in this epoch, or 0
-- if the epoch has ended.
local sale = KEYS[1]
local expected_epoch, borrower_index = unpack(ARGV)

local epoch, stock = unpack(redis.call('HMGET', sale, 'epoch', 'stock'))
if epoch ~= expected_epoch then return 0 end
local units = math.ceil(stock / 2)
redis.call('HSET', sale, 'stock', stock - units)
return redis.call('HINCRBY', sale, 'gave:' .. borrower_index, units)
