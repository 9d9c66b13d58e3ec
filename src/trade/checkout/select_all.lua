-- Selects every line or none, by the last digit of its count:selected. Returns nothing.
local cart = KEYS[1]
local new_stamp, selected = unpack(ARGV)

local fields = redis.call('HGETALL', cart)
for i = 1, #fields, 2 do
  local field, value = fields[i], fields[i + 1]
  redis.call('HSET', cart, field, field == 'stamp' and new_stamp or string.sub(value, 1, -2) .. selected)
end
