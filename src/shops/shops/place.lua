-- Puts each shop in its type's set and in no other, unless a later version of it has been placed.
-- KEYS: versions, then every type's set. ARGV: id, version, the key of its set, x and y, for each shop.
for i = 1, #ARGV, 5 do
  local id, placed = ARGV[i], redis.call('HGET', KEYS[1], ARGV[i])
  if tonumber(placed or 0) <= tonumber(ARGV[i + 1]) then
    if placed then
      for type = 2, #KEYS do redis.call('ZREM', KEYS[type], id) end
    end
    redis.call('GEOADD', ARGV[i + 2], ARGV[i + 3], ARGV[i + 4], id)
    redis.call('HSET', KEYS[1], id, ARGV[i + 1])
  end
end
return 0
