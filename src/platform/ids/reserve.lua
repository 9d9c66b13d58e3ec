-- Reserves a block of ids and returns its first as {seconds, sequence}. An id is split in two because
-- Lua's numbers cannot hold 64 bits.
-- KEYS: counter. ARGV: size of the block, then the two halves of the highest id that the caller has seen.
local size, seen_seconds, seen_sequence = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local start_of_2022, sequences_per_microsecond, sequences = 1640995200, 4294, 4294967296

-- The clock's floor rises faster than blocks can be taken, so a wiped counter starts above them all.
local time = redis.call('TIME')
local clock_sequence = time[2] * sequences_per_microsecond
local seconds, sequence = time[1] - start_of_2022, clock_sequence

local function is_ahead(other_seconds, other_sequence)
  return other_seconds > seconds or (other_seconds == seconds and other_sequence >= sequence)
end

local stored = redis.call('HMGET', KEYS[1], 'seconds', 'sequence')
if stored[1] and is_ahead(tonumber(stored[1]), tonumber(stored[2])) then
  seconds, sequence = tonumber(stored[1]), tonumber(stored[2])
end

-- The counter is lost and the clock is behind. Other callers may hold blocks just above this one's.
if is_ahead(seen_seconds, seen_sequence) then seconds, sequence = seen_seconds + 1, clock_sequence end

if sequence + size >= sequences then seconds, sequence = seconds + 1, 0 end
redis.call('HSET', KEYS[1], 'seconds', seconds, 'sequence', sequence + size)
return {seconds, sequence}
