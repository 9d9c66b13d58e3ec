-- Removes lines, each only if it still has the given value; '' stands for any.
-- KEYS: cart. ARGV: new stamp, then a voucher and a value for each line.
local removed = 0
for i = 2, #ARGV, 2 do
  if ARGV[i + 1] == '' or redis.call('HGET', KEYS[1], ARGV[i]) == ARGV[i + 1] then
    removed = removed + redis.call('HDEL', KEYS[1], ARGV[i])
  end
end
if removed > 0 then redis.call('HSET', KEYS[1], 'stamp', ARGV[1]) end
