-- Reads a sale at one instant: {epoch, stock, begin, end, number of buyers}, or nil if it is not loaded.
-- KEYS: sale, buyers.
local sale = redis.call('HMGET', KEYS[1], 'epoch', 'stock', 'begin', 'end')
if not sale[1] then return nil end
sale[5] = redis.call('HLEN', KEYS[2])
return sale
