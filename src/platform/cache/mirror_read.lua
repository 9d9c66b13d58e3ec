-- Returns {0, the command's reply}, or {n} if the nth copy is not filled.
-- KEYS: a state and a copy, for each copy. ARGV: the server's run id, then the command.
for n = 1, #KEYS / 2 do
  if redis.call('GET', KEYS[2 * n - 1]) ~= ARGV[1] then return {n} end
end
return {0, redis.call(unpack(ARGV, 2))}
