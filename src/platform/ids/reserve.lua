-- Reserves a block of ids and returns its first as {seconds, sequence}. An id is split in two because
-- Lua's numbers cannot hold 64 bits.
local counter = KEYS[1]
local block_size = tonumber(ARGV[1])
local seen_seconds, seen_sequence = tonumber(ARGV[2]), tonumber(ARGV[3]) -- The caller's highest id so far.
local start_of_2022, sequences_per_microsecond, sequences = 1640995200, 4294, 4294967296

-- The clock's floor rises faster than blocks can be taken, so a wiped counter starts above them all.
local unix_seconds, microseconds = unpack(redis.call('TIME'))
local clock_sequence = microseconds * sequences_per_microsecond
local seconds, sequence = unix_seconds - start_of_2022, clock_sequence

local function is_ahead(other_seconds, other_sequence)
  return other_seconds > seconds or (other_seconds == seconds and other_sequence >= sequence)
end

local stored_seconds, stored_sequence = unpack(redis.call('HMGET', counter, 'seconds', 'sequence'))
if stored_seconds and is_ahead(tonumber(stored_seconds), tonumber(stored_sequence)) then
  seconds, sequence = tonumber(stored_seconds), tonumber(stored_sequence)
end

-- The counter is lost and the clock is behind. Other callers may hold blocks just above this one's.
if is_ahead(seen_seconds, seen_sequence) then seconds, sequence = seen_seconds + 1, clock_sequence end

if sequence + block_size >= sequences then seconds, sequence = seconds + 1, 0 end
redis.call('HSET', counter, 'seconds', seconds, 'sequence', sequence + block_size)
return {seconds, sequence}
