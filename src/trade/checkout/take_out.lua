-- Removes lines, each only if it still has the given value; '' stands for any. Returns nothing.
local cart = KEYS[1]
local new_stamp = ARGV[1]
local first_line = 2 -- From here on, two arguments for each line.

local removed = 0
for i = first_line, #ARGV, 2 do
  local voucher, value = ARGV[i], ARGV[i + 1]
  if value == '' or redis.call('HGET', cart, voucher) == value then
    removed = removed + redis.call('HDEL', cart, voucher)
  end
end
if removed > 0 then redis.call('HSET', cart, 'stamp', new_stamp) end
