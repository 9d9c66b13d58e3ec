-- Returns a page of {shop, metres}, nearest first, or nil if the index is not complete.
-- KEYS: record of the rebuild, the type's set. ARGV: the server's run id, x, y, radius, page start, page end,
-- then the first score, last score and side of the cell that holds the point.
if redis.call('GET', KEYS[1]) ~= ARGV[1] then return nil end
local limit, wanted = tonumber(ARGV[4]), tonumber(ARGV[6])

local function within(radius, ...)
  return redis.call('GEOSEARCH', KEYS[2], 'FROMLONLAT', ARGV[2], ARGV[3], 'BYRADIUS', radius, 'm', 'WITHDIST', ...)
end

-- GEOSEARCH measures every shop in its circle, so the first is sized to hold about three times those wanted.
local in_cell = redis.call('ZCOUNT', KEYS[2], ARGV[7], ARGV[8])
local radius = math.min(limit, ARGV[9] * math.sqrt(wanted / math.max(wanted, in_cell)))
local found = within(radius, 'ASC', 'COUNT', wanted + 1)
while #found <= wanted and radius < limit do
  radius = math.min(limit, radius * 3)
  found = within(radius, 'ASC', 'COUNT', wanted + 1)
end

-- Redis leaves shops at one address in no fixed order, which could repeat one on the next page.
if #found > wanted and found[wanted][2] == found[wanted + 1][2] then
  found = within(math.min(found[wanted][2] + 0.001, limit))
end
for _, shop in ipairs(found) do shop.id, shop.metres = tonumber(shop[1]), tonumber(shop[2]) end
table.sort(found, function(a, b) return a.metres < b.metres or (a.metres == b.metres and a.id < b.id) end)
local page = {}
for i = ARGV[5] + 1, math.min(wanted, #found) do page[#page + 1] = found[i] end
return page
