-- Decides a batch of purchases in one bucket, in order. Returns {state} if it cannot be bought from,
-- else {'open', units left, a letter per buyer: y accepted, d already has one, s sold out}.
-- KEYS: sale, buyers, hold, pending, log.
-- ARGV: voucher, now, 1 if the buyers have been screened, how many buckets the caller takes the sale
-- to have, the end of this one's tickets, most pending orders, then a user and an order id for each buyer.
if redis.call('EXISTS', KEYS[3]) == 1 then return {'held'} end
local sale = redis.call('HMGET', KEYS[1], 'epoch', 'stock', 'begin', 'end', 'paused', 'new_at', 'buckets', 'former_at')
if not sale[1] then return {'missing'} end
local now = tonumber(ARGV[2])
if now >= tonumber(sale[4]) then return {'ended'} end
if now < tonumber(sale[3]) then return {'early', sale[3]} end
if sale[5] then return {'paused'} end
if sale[7] ~= ARGV[4] then return {'split', sale[7]} end
if tonumber(sale[2]) > 0 then
  local new_at, former_at = sale[6], sale[8]
  if (new_at or former_at) and ARGV[3] ~= '1' then return {'screen', new_at or former_at, new_at and 1 or 0} end
  if redis.call('ZCARD', KEYS[4]) >= tonumber(ARGV[6]) then return {'busy'} end
end

local users = {}
for i = 7, #ARGV, 2 do users[#users + 1] = ARGV[i] end
local earlier = redis.call('HMGET', KEYS[2], unpack(users))

local stock = tonumber(sale[2])
local suffix = ':' .. ARGV[1] .. ':' .. sale[1] .. ':' .. ARGV[2] .. ARGV[5]
local letters, served, holders, tickets, members = {}, {}, {}, {}, {}
for i, user in ipairs(users) do
  if stock <= 0 then
    letters[i] = 's'
  elseif earlier[i] or served[user] then
    letters[i] = 'd'
  else
    letters[i], served[user], stock = 'y', true, stock - 1
    local order, n = ARGV[6 + 2 * i], #tickets + 1
    tickets[n] = user .. ':' .. order .. suffix
    holders[2 * n - 1], holders[2 * n] = user, order
    members[2 * n - 1], members[2 * n] = '0', tickets[n]
  end
end

if #tickets > 0 then
  redis.call('XADD', KEYS[5], '*', 'orders', table.concat(tickets, '\n'))
  redis.call('ZADD', KEYS[4], unpack(members))
  redis.call('HSET', KEYS[1], 'stock', stock)
  redis.call('HSET', KEYS[2], unpack(holders))
  if redis.call('PTTL', KEYS[2]) == -1 then redis.call('PEXPIRE', KEYS[2], redis.call('PTTL', KEYS[1])) end
end
return {'open', stock, table.concat(letters)}
