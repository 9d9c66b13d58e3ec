-- Replaces a copy, unless a change has taken the claim away since its rows were read.
-- KEYS: state, copy. ARGV: claim, the server's run id, lifetime in ms, command, then its arguments.
redis.set_repl(redis.REPL_NONE) -- A copy of MySQL's rows is not worth a sync to disk.
if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 0 end
redis.call('UNLINK', KEYS[2])
for first = 5, #ARGV, 1000 do
  redis.call(ARGV[4], KEYS[2], unpack(ARGV, first, math.min(first + 999, #ARGV)))
end
redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3])
-- The state must go first, or the copy would pass for an empty one.
redis.call('PEXPIRE', KEYS[2], ARGV[3] + 1000)
return 1
