-- Stores a loaded value, and returns 1 if it did. An edit deletes the key and the claim with it, so a load
-- that began before the edit is refused here.
local entry = KEYS[1]
local token, value, lifetime_ms, fresh_for_ms = unpack(ARGV) -- fresh_for_ms: '0' if it is never overdue.

redis.set_repl(redis.REPL_NONE) -- A copy of MySQL's rows is not worth a sync to disk.
if redis.call('HGET', entry, 'loader') ~= token then return 0 end
redis.call('DEL', entry)
redis.call('HSET', entry, 'value', value)
if fresh_for_ms ~= '0' then
  local seconds = unpack(redis.call('TIME'))
  redis.call('HSET', entry, 'fresh_until', seconds * 1000 + fresh_for_ms)
end
redis.call('PEXPIRE', entry, lifetime_ms)
return 1
