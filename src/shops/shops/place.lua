-- Puts each shop in its type's set and in no other, unless a later version of it has been placed. Returns 0.
-- A shop whose set is '' goes in none.
local versions = KEYS[1]
local first_type_set = 2 -- From here on, the keys are every type's set.
local arguments_per_shop = 5

for i = 1, #ARGV, arguments_per_shop do
  local id, version, type_set, longitude, latitude = unpack(ARGV, i, i + arguments_per_shop - 1)
  local placed_version = redis.call('HGET', versions, id)
  if tonumber(placed_version or 0) <= tonumber(version) then
    if placed_version then
      for set = first_type_set, #KEYS do redis.call('ZREM', KEYS[set], id) end
    end
    if type_set ~= '' then redis.call('GEOADD', type_set, longitude, latitude, id) end
    redis.call('HSET', versions, id, version)
  end
end
return 0
