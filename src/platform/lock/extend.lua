-- Sets the rest of the owner's lease, where zero frees the lock. Returns 0 if it is not the owner's.
-- KEYS: lock. ARGV: owner, lease in ms.
if redis.call('HGET', KEYS[1], 'owner') ~= ARGV[1] then return 0 end
return redis.call('PEXPIRE', KEYS[1], ARGV[2])
