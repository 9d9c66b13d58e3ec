-- Decides a batch of purchases in one bucket of a sale, in order. Returns one of:
--   {'open', units left, a letter per buyer}  y accepted, d already has one, s sold out
--   {'held'}, {'missing'}                     the sale is being loaded, or has to be
--   {'early', when it begins}, {'ended'}, {'paused'}
--   {'repriced'}                              it has another price than the buyers saw
--   {'split', how many buckets it has}        the caller took it to have another number
--   {'screen', shop, 1 or 0}                  check the buyers in MySQL first; 1 if for new customers only
--   {'busy'}                                  too many orders are waiting to be stored
local sale, buyers, hold, pending, log, requests = unpack(KEYS)
-- screened: '1' if the caller has checked these buyers. ticket_end: ':<bucket>', or '' in the first bucket.
-- seen_price: in fen, or '' if any will do.
local voucher, now_ms, screened, assumed_buckets, ticket_end, most_pending, seen_price = unpack(ARGV, 1, 7)
local first_buyer = 8 -- From here on, three for each buyer: a user, an order id, and a request's digest or ''.

-- 1. Turn the whole batch away if the bucket cannot be bought from.
if redis.call('EXISTS', hold) == 1 then return {'held'} end
local epoch, stock, begin_ms, end_ms, paused, new_at_shop, buckets, former_at_shop, price = unpack(redis.call(
  'HMGET', sale, 'epoch', 'stock', 'begin', 'end', 'paused', 'new_at', 'buckets', 'former_at', 'price'))
if not epoch then return {'missing'} end
if buckets ~= assumed_buckets then return {'split', buckets} end
local now = tonumber(now_ms)
if now >= tonumber(end_ms) then return {'ended'} end
if now < tonumber(begin_ms) then return {'early', begin_ms} end
if paused then return {'paused'} end
stock = tonumber(stock)
if stock > 0 then -- An empty bucket accepts nobody, so none of these matters there.
  if seen_price ~= '' and seen_price ~= (price or '0') then return {'repriced'} end
  local shop = new_at_shop or former_at_shop
  if shop and screened ~= '1' then return {'screen', shop, new_at_shop and 1 or 0} end
  if redis.call('ZCARD', pending) >= tonumber(most_pending) then return {'busy'} end
end

-- 2. Find who has a unit already, with one command for all.
local users = {}
for i = first_buyer, #ARGV, 3 do users[#users + 1] = ARGV[i] end
local earlier_orders = redis.call('HMGET', buyers, unpack(users))

-- 3. Decide each buyer in memory. A ticket is user:order:voucher:epoch:milliseconds[:bucket].
local suffix = ':' .. voucher .. ':' .. epoch .. ':' .. now_ms .. ticket_end
local letters, served, tickets = {}, {}, {}
local buyer_fields, request_fields, pending_members = {}, {}, {} -- The arguments of HSET and ZADD, in pairs.
for i, user in ipairs(users) do
  local order, request = ARGV[first_buyer + 3 * i - 2], ARGV[first_buyer + 3 * i - 1]
  if stock <= 0 then
    letters[i] = 's'
  elseif earlier_orders[i] or served[user] then -- A user may be in one batch twice.
    letters[i] = 'd'
  elseif request ~= '' and redis.call('HEXISTS', requests, request) == 1 then -- Its order has ended since.
    letters[i] = 'd'
  else
    letters[i], served[user], stock = 'y', true, stock - 1
    local n = #tickets + 1
    tickets[n] = user .. ':' .. order .. suffix
    buyer_fields[2 * n - 1], buyer_fields[2 * n] = user, order
    pending_members[2 * n - 1], pending_members[2 * n] = '0', tickets[n]
    if request ~= '' then
      table.insert(request_fields, request)
      table.insert(request_fields, order)
    end
  end
end

-- 4. Record those accepted, in as many commands for a full batch as for one buyer.
if #tickets > 0 then
  redis.call('XADD', log, '*', 'orders', table.concat(tickets, '\n'))
  redis.call('ZADD', pending, unpack(pending_members))
  redis.call('HSET', sale, 'stock', stock)
  redis.call('HSET', buyers, unpack(buyer_fields))
  -- The first buyer creates this hash, which must expire with the sale.
  if redis.call('PTTL', buyers) == -1 then redis.call('PEXPIRE', buyers, redis.call('PTTL', sale)) end
end
if #request_fields > 0 then
  redis.call('HSET', requests, unpack(request_fields))
  redis.call('PEXPIRE', requests, redis.call('PTTL', sale))
end
return {'open', stock, table.concat(letters)}
