-- One step of loading a blog's likes.
--   'claim' TOKEN                  returns -1 if granted, the epoch if only likers are lacking, and otherwise 0
--   'open' TOKEN EPOCH LIKES BASE  lets likes in, with the state marked partial
--   'likers' EPOCH TIME USER...    adds a page; any process may, and the same page twice does no harm
--   'whole' EPOCH                  follows the caller's last page
-- The last three return 0 if that claim or epoch has ended.
-- KEYS: state, likers. ARGV: the server's run id, lifetime in ms, then the step.
redis.set_repl(redis.REPL_NONE) -- A copy of MySQL's rows is not worth a sync to disk.
local loader, server, epoch, partial, base =
  unpack(redis.call('HMGET', KEYS[1], 'loader', 'server', 'epoch', 'partial', 'base'))
local step = ARGV[3]
if step == 'claim' then
  if server == ARGV[1] then return partial and tonumber(epoch) or 0 end
  if loader then return 0 end
  redis.call('UNLINK', KEYS[1], KEYS[2])
  redis.call('HSET', KEYS[1], 'loader', ARGV[4])
elseif step == 'open' then
  if loader ~= ARGV[4] then return 0 end
  redis.call('HSET', KEYS[1], 'server', ARGV[1], 'epoch', ARGV[5], 'likes', ARGV[6], 'base', ARGV[7], 'partial', 1)
  redis.call('HDEL', KEYS[1], 'loader')
elseif server ~= ARGV[1] or epoch ~= ARGV[4] or not partial then
  return 0
elseif step == 'likers' then
  redis.call('ZADD', KEYS[2], 'NX', unpack(ARGV, 5))
else
  redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', '(0')
  redis.call('HSET', KEYS[1], 'likes', base + redis.call('ZCARD', KEYS[2]))
  redis.call('HDEL', KEYS[1], 'partial', 'base')
end
redis.call('PEXPIRE', KEYS[1], ARGV[2])
redis.call('PEXPIRE', KEYS[2], ARGV[2] + 1000)
return step == 'claim' and -1 or 1
