-- Records that the work was done on this run of the server, unless a wipe took the lock meanwhile.
-- KEYS: lock, record. ARGV: the lock's owner, the server's run id.
if redis.call('HGET', KEYS[1], 'owner') ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[2], ARGV[2])
return 1
