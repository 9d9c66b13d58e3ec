-- For wrk with one thread. After "--": a file of tokens, each of which buys once, and a file for the order ids.
-- Prints "sold RATE END_TIME" only if every purchase was accepted.
local ffi = require('ffi')
ffi.cdef([[
  struct timespec { long seconds; long nanoseconds; };
  int clock_gettime(int clock, struct timespec* time);
  int getpid(void);
  int kill(int pid, int signal);
]])

local function now()
  local time = ffi.new('struct timespec')
  ffi.C.clock_gettime(0, time)
  return tonumber(time.seconds) + tonumber(time.nanoseconds) / 1e9
end

-- wrk knows only durations, and ends one early on SIGINT.
local function finish()
  wrk.thread:stop()
  ffi.C.kill(ffi.C.getpid(), 2)
end

local purchases, orders, sent = {}, {}, -1
local only_thread, orders_file, began_at, filler

function setup(thread)
  only_thread = thread
end

function init(arguments)
  for token in io.lines(arguments[1]) do
    purchases[#purchases + 1] = wrk.format('POST', nil, {authorization = token})
  end
  collectgarbage('stop')  -- Walking all those requests would take processor time from the server.
  orders_file = arguments[2]
  filler = wrk.format('GET', '/healthz')
end

-- wrk throws the first request away, and wants more while the last purchases are under way.
function request()
  sent = sent + 1
  if sent == 1 then began_at = now() end
  return purchases[sent] or filler
end

function response(status, _, body)
  if body == '{"success":true}' or result then return end
  local order = status == 200 and body:match('^{"success":true,"data":"(%d+)"}$')
  if not order then
    result = 'refused ' .. body
    return finish()
  end
  orders[#orders + 1] = order
  if #orders < #purchases then return end

  result = string.format('sold %.0f %.3f', #orders / (now() - began_at), now())
  local file = assert(io.open(orders_file, 'w'))
  file:write(table.concat(orders, '\n'), '\n')
  file:close()
  finish()
end

function done()
  local outcome = only_thread:get('result') or 'some purchases got no reply'
  local stream = outcome:find('^sold') and io.stdout or io.stderr
  stream:write(outcome, '\n')
end
