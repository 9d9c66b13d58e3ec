-- Moves the live window on by at most a thousand visits. Returns its top, or nothing if it has further to go.
-- KEYS: live visits, live ranking. ARGV: the window's start in ms, how many to return.
local gone = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, 1000)
local losses = {}
for _, visit in ipairs(gone) do
  local blog = visit:match('^%d+')
  losses[blog] = (losses[blog] or 0) + 1
end
for blog, loss in pairs(losses) do
  if tonumber(redis.call('ZINCRBY', KEYS[2], -loss, blog)) <= 0 then redis.call('ZREM', KEYS[2], blog) end
end
if #gone > 0 then redis.call('ZREMRANGEBYRANK', KEYS[1], 0, #gone - 1) end
if #gone == 1000 then return false end
return redis.call('ZREVRANGE', KEYS[2], 0, ARGV[2] - 1, 'WITHSCORES')
