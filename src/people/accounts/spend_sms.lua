-- Counts one message if the cap and the challenge allow it. Returns {'spent', 'capped' or 'unsolved', the bits
-- that a solution needs, the salt of the challenges}.
-- KEYS: sent today, sent in these ten minutes, salt, the solutions used with it.
-- ARGV: the site's cap, the percentage of it from which challenges are set, the cap for this phone, a salt in
-- case there is none, then the salt, the zero bits and the digest of the caller's solution.
if redis.call('SET', KEYS[3], ARGV[4], 'NX', 'EX', 600) then redis.call('UNLINK', KEYS[4]) end
local salt = redis.call('GET', KEYS[3])
local today, burst = tonumber(redis.call('GET', KEYS[1]) or 0), tonumber(redis.call('GET', KEYS[2]) or 0)
local free = ARGV[1] * ARGV[2] / 100
local bits = 0
if today >= free or burst >= free / 10 then bits = 16 + math.floor(6 * math.min(1, today / ARGV[1])) end

-- The challenge comes first, since the cap tells whether a phone has an account.
if bits > 0 and (ARGV[5] ~= salt or tonumber(ARGV[6]) < bits or redis.call('SISMEMBER', KEYS[4], ARGV[7]) == 1) then
  return {'unsolved', bits, salt}
end
if today >= tonumber(ARGV[3]) then return {'capped', bits, salt} end
if bits > 0 then
  redis.call('SADD', KEYS[4], ARGV[7])
  redis.call('EXPIRE', KEYS[4], 600)
end
redis.call('INCR', KEYS[1])
redis.call('EXPIRE', KEYS[1], 2 * 86400)
if redis.call('INCR', KEYS[2]) == 1 then redis.call('EXPIRE', KEYS[2], 600) end
return {'spent', bits, salt}
