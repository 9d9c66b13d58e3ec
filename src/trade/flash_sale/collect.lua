-- Takes in the units that another bucket has set aside. It is told their running total, so a repeat does
-- nothing. Returns the new stock, or 0 if it took none.
local sale = KEYS[1]
local expected_epoch, lender_index, total_given = unpack(ARGV)

local got_field = 'got:' .. lender_index
local epoch, total_got = unpack(redis.call('HMGET', sale, 'epoch', got_field))
local units = total_given - (total_got or 0)
if epoch ~= expected_epoch or units <= 0 then return 0 end
redis.call('HSET', sale, got_field, total_given)
return redis.call('HINCRBY', sale, 'stock', units)
