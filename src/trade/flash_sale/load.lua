-- One step of loading a sale: 'clear', then 'buyers' as often as needed, then 'open'. Returns 0 if the
-- caller no longer has the hold, as after a wipe, so that a sale is never opened with buyers missing.
-- KEYS: sale, buyers, hold. ARGV: the hold's owner, step, lifetime in ms, then the step's fields and values.
if redis.call('HGET', KEYS[3], 'owner') ~= ARGV[1] then return 0 end
if ARGV[2] == 'clear' then
  redis.call('UNLINK', KEYS[1], KEYS[2])
else
  local key = ARGV[2] == 'open' and KEYS[1] or KEYS[2]
  redis.call('HSET', key, unpack(ARGV, 4))
  redis.call('PEXPIRE', KEYS[1], ARGV[3])
  redis.call('PEXPIRE', KEYS[2], ARGV[3])
end
return 1
