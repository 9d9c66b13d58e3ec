-- Returns a unit to the sale, only while the buyer still holds it through that order: a repeat does nothing.
-- Returns 1 if it did, 0 if there was nothing to do, and -1 during a load, which may yet copy that order in.
local sale, buyers, hold = unpack(KEYS)
local user, order = unpack(ARGV)

if redis.call('EXISTS', sale) == 0 then return 0 - redis.call('EXISTS', hold) end
if redis.call('HGET', buyers, user) ~= order then return 0 end
redis.call('HDEL', buyers, user)
redis.call('HINCRBY', sale, 'stock', 1)
return 1
