-- Gives one caller at a time the right to load an entry that is missing or overdue. Returns 1 to that one.
-- KEYS: entry. ARGV: the caller's token, lease in ms.
redis.set_repl(redis.REPL_NONE) -- A copy of MySQL's rows is not worth a sync to disk.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local entry = redis.call('HMGET', KEYS[1], 'value', 'fresh_until', 'lease_until')
if entry[1] and (not entry[2] or tonumber(entry[2]) > now) then return 0 end
if entry[3] and tonumber(entry[3]) > now then return 0 end

redis.call('HSET', KEYS[1], 'loader', ARGV[1], 'lease_until', now + ARGV[2])
if not entry[1] then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end
return 1
