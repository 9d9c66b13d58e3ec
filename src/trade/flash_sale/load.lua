-- One step of loading a sale: 'clear', then 'buyers' as often as needed, then 'open'. Returns 1, or 0 if the
-- caller no longer has the hold, as after a wipe, so that a sale is never opened with buyers missing.
local sale, buyers, hold = unpack(KEYS)
local owner, step, lifetime_ms = unpack(ARGV, 1, 3)
local first_field = 4 -- From here on, the fields and values that the step stores.

if redis.call('HGET', hold, 'owner') ~= owner then return 0 end
if step == 'clear' then
  redis.call('UNLINK', sale, buyers)
else
  redis.call('HSET', step == 'open' and sale or buyers, unpack(ARGV, first_field))
  redis.call('PEXPIRE', sale, lifetime_ms)
  redis.call('PEXPIRE', buyers, lifetime_ms)
end
return 1
