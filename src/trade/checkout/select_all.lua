-- KEYS: cart. ARGV: new stamp, selected.
local fields = redis.call('HGETALL', KEYS[1])
for i = 1, #fields, 2 do
  local value = fields[i] == 'stamp' and ARGV[1] or string.sub(fields[i + 1], 1, -2) .. ARGV[2]
  redis.call('HSET', KEYS[1], fields[i], value)
end
