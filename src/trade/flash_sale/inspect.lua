-- Reads a bucket at one instant: {number of buyers, its fields and values}.
-- KEYS: sale, buyers.
return {redis.call('HLEN', KEYS[2]), redis.call('HGETALL', KEYS[1])}
