-- Returns 1 if the guess is right. The code is gone after that, and after the last wrong guess.
-- KEYS: code, guesses. ARGV: guess, guesses allowed.
local code = redis.call('GET', KEYS[1])
if not code then return 0 end

if code == ARGV[1] or redis.call('INCR', KEYS[2]) >= tonumber(ARGV[2]) then
  redis.call('DEL', KEYS[1], KEYS[2])
else
  redis.call('PEXPIRE', KEYS[2], redis.call('PTTL', KEYS[1]))
end
return code == ARGV[1] and 1 or 0
