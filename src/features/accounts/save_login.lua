-- Starts a login or, without a user, renews one. A renewal never brings back one that has ended.
-- KEYS: login. ARGV: now, lifetime in ms, then optionally the user.
if ARGV[3] then
  redis.call('HSET', KEYS[1], 'user', ARGV[3])
elseif redis.call('EXISTS', KEYS[1]) == 0 then
  return 0
end
redis.call('HSET', KEYS[1], 'renewed', ARGV[1])
return redis.call('PEXPIRE', KEYS[1], ARGV[2])
