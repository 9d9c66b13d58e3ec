-- Adds to a sorted set that is filled. A fill that is under way may have missed the member, and is called off.
-- KEYS: state, copy. ARGV: score, member, how many members to keep.
redis.set_repl(redis.REPL_NONE) -- A copy of MySQL's rows is not worth a sync to disk.
local state = redis.call('GET', KEYS[1])
if not state then return 0 end
if state:find('^filling:') then return redis.call('DEL', KEYS[1]) end
redis.call('ZADD', KEYS[2], ARGV[1], ARGV[2])
redis.call('ZREMRANGEBYRANK', KEYS[2], 0, -1 - ARGV[3])
return redis.call('PEXPIRE', KEYS[2], redis.call('PTTL', KEYS[1]) + 1000)
