-- Adds views and their visitors to a tally. Returns 0, and counts nothing, if it needs what MySQL has stored.
-- KEYS: counter, sketch. ARGV: stored views or -1, stored sketch, lifetime in ms, views, then visitors.
if redis.call('EXISTS', KEYS[1]) == 0 then
  if ARGV[1] == '-1' then return 0 end
  redis.call('SET', KEYS[1], ARGV[1])
  if ARGV[2] ~= '' then redis.call('SET', KEYS[2], ARGV[2]) end
end
redis.call('INCRBY', KEYS[1], ARGV[4])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
for first = 5, #ARGV, 1000 do redis.call('PFADD', KEYS[2], unpack(ARGV, first, math.min(first + 999, #ARGV))) end
-- The counter must go first, or the tally would pass for one without visitors.
if #ARGV > 4 then redis.call('PEXPIRE', KEYS[2], ARGV[3] + 1000) end
return 1
