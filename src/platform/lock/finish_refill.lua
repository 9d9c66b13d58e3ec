-- Records that the work was done on this run of the server, unless a wipe took the claim meanwhile.
-- KEYS: record. ARGV: the claim, the server's id.
if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2])
return 1
