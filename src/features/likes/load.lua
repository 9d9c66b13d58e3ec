-- One step of loading a blog's likes: 'claim', 'likers' as often as needed, then 'open'. Returns 0 if the
-- load is not, or no longer, the caller's.
-- KEYS: state, likers. ARGV: the caller's token, the server's run id, lifetime in ms, step, then for 'likers'
-- times and users, and for 'open' the epoch and the base.
redis.set_repl(redis.REPL_NONE) -- A copy of MySQL's rows is not worth a sync to disk.
local state = redis.call('HMGET', KEYS[1], 'loader', 'server')
if ARGV[4] == 'claim' then
  if state[2] == ARGV[2] or (state[1] and state[1] ~= ARGV[1]) then return 0 end
  redis.call('UNLINK', KEYS[1], KEYS[2])
  redis.call('HSET', KEYS[1], 'loader', ARGV[1])
elseif state[1] ~= ARGV[1] then
  return 0
elseif ARGV[4] == 'likers' then
  redis.call('ZADD', KEYS[2], unpack(ARGV, 5))
else
  redis.call('HSET', KEYS[1], 'server', ARGV[2], 'epoch', ARGV[5], 'likes', ARGV[6] + redis.call('ZCARD', KEYS[2]))
  redis.call('HDEL', KEYS[1], 'loader')
end
redis.call('PEXPIRE', KEYS[1], ARGV[3])
redis.call('PEXPIRE', KEYS[2], ARGV[3] + 1000)
return 1
