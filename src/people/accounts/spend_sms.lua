-- Counts one message if the cap and the challenge allow it. Returns {'spent', 'capped' or 'unsolved', the
-- zero bits that a solution needs, the salt of the challenges}.
local sent_today, sent_in_burst, current_salt, used_solutions = unpack(KEYS)
-- challenge_percent: how much of the site's cap is free of challenges. spare_salt: used if there is none.
local site_cap, challenge_percent, cap_for_phone, spare_salt, solution_salt, solution_bits, solution_digest =
  unpack(ARGV)
local salt_lifetime_s, burst_s, day_s = 600, 600, 86400

if redis.call('SET', current_salt, spare_salt, 'NX', 'EX', salt_lifetime_s) then
  redis.call('UNLINK', used_solutions)
end
local salt = redis.call('GET', current_salt)
local today = tonumber(redis.call('GET', sent_today) or 0)
local burst = tonumber(redis.call('GET', sent_in_burst) or 0)
local free = site_cap * challenge_percent / 100
local bits = 0
if today >= free or burst >= free / 10 then bits = 16 + math.floor(6 * math.min(1, today / site_cap)) end

local function is_unsolved()
  return solution_salt ~= salt or tonumber(solution_bits) < bits
    or redis.call('SISMEMBER', used_solutions, solution_digest) == 1
end

-- The challenge comes first, since the cap tells whether a phone has an account.
if bits > 0 and is_unsolved() then return {'unsolved', bits, salt} end
if today >= tonumber(cap_for_phone) then return {'capped', bits, salt} end
if bits > 0 then
  redis.call('SADD', used_solutions, solution_digest)
  redis.call('EXPIRE', used_solutions, salt_lifetime_s)
end
redis.call('INCR', sent_today)
redis.call('EXPIRE', sent_today, 2 * day_s)
if redis.call('INCR', sent_in_burst) == 1 then redis.call('EXPIRE', sent_in_burst, burst_s) end
return {'spent', bits, salt}
