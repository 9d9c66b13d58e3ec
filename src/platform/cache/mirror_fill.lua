-- Replaces a copy, unless a change has taken the claim away since its rows were read. Returns 1 if it did.
local state, copy = unpack(KEYS)
local claim, run_id, lifetime_ms, command = unpack(ARGV, 1, 4)
local first_argument = 5 -- From here on, what the command adds to the copy.
local per_command = 1000 -- Lua can unpack about 8,000 values. Even, so that pairs stay together.

redis.set_repl(redis.REPL_NONE) -- A copy of MySQL's rows is not worth a sync to disk.
if redis.call('GET', state) ~= claim then return 0 end
redis.call('UNLINK', copy)
for first = first_argument, #ARGV, per_command do
  redis.call(command, copy, unpack(ARGV, first, math.min(first + per_command - 1, #ARGV)))
end
redis.call('SET', state, run_id, 'PX', lifetime_ms)
-- The state must go first, or the copy would pass for an empty one.
redis.call('PEXPIRE', copy, lifetime_ms + 1000)
return 1
