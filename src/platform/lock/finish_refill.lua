-- Records that the work was done on this run of the server, unless a wipe took the claim meanwhile. Returns 1
-- if it did.
local record = KEYS[1]
local claim, run_id = unpack(ARGV)

if redis.call('GET', record) ~= claim then return 0 end
redis.call('SET', record, run_id)
return 1
