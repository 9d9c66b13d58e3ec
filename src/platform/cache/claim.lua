-- Gives one caller at a time the right to load an entry that is missing or overdue. Returns 1 to that one.
local entry = KEYS[1]
local token, lease_ms = unpack(ARGV)

redis.set_repl(redis.REPL_NONE) -- A copy of MySQL's rows is not worth a sync to disk.
local seconds, microseconds = unpack(redis.call('TIME'))
local now_ms = seconds * 1000 + math.floor(microseconds / 1000)
local value, fresh_until_ms, lease_until_ms =
  unpack(redis.call('HMGET', entry, 'value', 'fresh_until', 'lease_until'))
if value and (not fresh_until_ms or tonumber(fresh_until_ms) > now_ms) then return 0 end
if lease_until_ms and tonumber(lease_until_ms) > now_ms then return 0 end

redis.call('HSET', entry, 'loader', token, 'lease_until', now_ms + lease_ms)
if not value then redis.call('PEXPIRE', entry, lease_ms) end
return 1
