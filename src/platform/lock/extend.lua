-- Sets the rest of the owner's lease, where zero frees the lock. Returns 1, or 0 if it is not the caller's.
local lock = KEYS[1]
local caller, lease_ms = unpack(ARGV)

if redis.call('HGET', lock, 'owner') ~= caller then return 0 end
return redis.call('PEXPIRE', lock, lease_ms)
