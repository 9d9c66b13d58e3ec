-- Adds or changes a line, whose value is count:selected. Returns 0 if the cart is full.
-- KEYS: cart. ARGV: new stamp, lifetime in ms, most lines, voucher, count or '', selected or ''.
local line = redis.call('HGET', KEYS[1], ARGV[4])
if not line and redis.call('HLEN', KEYS[1]) > tonumber(ARGV[3]) then return 0 end
local count, selected = string.match(line or '1:1', '(%d+):(%d)')
if ARGV[5] ~= '' then count = ARGV[5] end
if ARGV[6] ~= '' then selected = ARGV[6] end
redis.call('HSET', KEYS[1], 'stamp', ARGV[1], ARGV[4], count .. ':' .. selected)
redis.call('PEXPIRE', KEYS[1], ARGV[2])
return 1
