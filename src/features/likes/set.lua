-- Changes whether a user likes a blog, and logs the outcome. Returns 1 if it did, 0 if the blog is not open,
-- -1 if the log is full, and 2 if the likers are partial and it needs to be told what MySQL has.
-- KEYS: state, likers, log. ARGV: the server's run id, blog, user, time, lifetime in ms, and 'toggle', or
-- the state to set, 1 or 0, then the longest log, and the state before: 1, 0, or '' if not looked up.
redis.set_repl(redis.REPL_NONE) -- Only the log must reach the disk: the rest is loaded anew after a restart.
local state = redis.call('HMGET', KEYS[1], 'server', 'epoch', 'likes', 'counter', 'partial')
if state[1] ~= ARGV[1] then return 0 end
if ARGV[6] == 'toggle' and redis.call('XLEN', KEYS[3]) >= tonumber(ARGV[7]) then return -1 end
local score, partial = redis.call('ZSCORE', KEYS[2], ARGV[3]), state[5]
local was = score and tonumber(score) >= 0 and '1' or '0'
if partial and not score then was = ARGV[8] end
if was == '' then return 2 end
if was == ARGV[6] then return 1 end

local time = ARGV[4]
if was == '1' and partial then
  -- Keeps a page that was read before this from adding the user again.
  redis.call('ZADD', KEYS[2], -1, ARGV[3])
elseif was == '1' then
  redis.call('ZREM', KEYS[2], ARGV[3])
else
  -- Likers of one millisecond would otherwise be ordered by their ids.
  local last = redis.call('ZRANGE', KEYS[2], -1, -1, 'WITHSCORES')[2]
  if ARGV[6] == 'toggle' and last then time = string.format('%.0f', math.max(tonumber(time), last + 1)) end
  redis.call('ZADD', KEYS[2], time, ARGV[3])
end
local counter = string.format('%d', (state[4] or 0) + 1)
redis.call('HSET', KEYS[1], 'likes', string.format('%d', state[3] + (was == '1' and -1 or 1)), 'counter', counter)
if redis.call('PTTL', KEYS[2]) < ARGV[5] / 2 then
  redis.call('PEXPIRE', KEYS[1], ARGV[5])
  redis.call('PEXPIRE', KEYS[2], ARGV[5] + 1000)
end
redis.set_repl(redis.REPL_ALL)
redis.call('XADD', KEYS[3], '*', 'like', table.concat({ARGV[2], ARGV[3], 1 - was, time, state[2], counter}, ' '))
return 1
