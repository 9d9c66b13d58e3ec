-- Reads a bucket at one instant. Returns {number of buyers, its fields and values}.
local sale, buyers = unpack(KEYS)

return {redis.call('HLEN', buyers), redis.call('HGETALL', sale)}
