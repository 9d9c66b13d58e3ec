-- Runs a command on some copies. Returns {0, its reply}, or {n} if the nth copy is not filled.
local keys_per_copy = 2 -- Its state, then the copy itself.
local run_id = ARGV[1]
local command_start = 2 -- From here on, the command and its arguments.

for n = 1, #KEYS / keys_per_copy do
  local state = KEYS[keys_per_copy * n - 1]
  if redis.call('GET', state) ~= run_id then return {n} end
end
return {0, redis.call(unpack(ARGV, command_start))}
