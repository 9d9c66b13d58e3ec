-- Acknowledges entries and removes them in one step, so a stream holds only what is still to be handled.
-- KEYS: stream. ARGV: group, then the entries' ids.
redis.call('XACK', KEYS[1], unpack(ARGV))
return redis.call('XDEL', KEYS[1], unpack(ARGV, 2))
