-- Acknowledges entries and removes them in one step, so a stream holds only what is still to be handled.
-- Returns how many it removed.
local stream = KEYS[1]
local group = ARGV[1]
local first_id = 2

redis.call('XACK', stream, group, unpack(ARGV, first_id))
return redis.call('XDEL', stream, unpack(ARGV, first_id))
