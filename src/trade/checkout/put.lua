-- Adds or changes a line, whose value is count:selected. Returns 1, or 0 if the cart is full.
local cart = KEYS[1]
-- new_count, new_selected: '' leaves that part as it is.
local new_stamp, lifetime_ms, most_lines, voucher, new_count, new_selected = unpack(ARGV)

local line = redis.call('HGET', cart, voucher)
-- One of the fields is the stamp.
if not line and redis.call('HLEN', cart) > tonumber(most_lines) then return 0 end
local count, selected = string.match(line or '1:1', '(%d+):(%d)')
if new_count ~= '' then count = new_count end
if new_selected ~= '' then selected = new_selected end
redis.call('HSET', cart, 'stamp', new_stamp, voucher, count .. ':' .. selected)
redis.call('PEXPIRE', cart, lifetime_ms)
return 1
