-- For wrk with one thread. After "--": a file of tokens, each of which buys once, and a file for the order ids.
-- Prints "sold RATE END_TIME P99_MS" only if every purchase was accepted.
local burst = dofile(debug.getinfo(1).source:match('^@(.*/)') .. 'burst.lua')

function init(arguments)
  local buyers, next_token, orders = 0, io.lines(arguments[1]), assert(io.open(arguments[2], 'w'))
  for _ in io.lines(arguments[1]) do buyers = buyers + 1 end
  local before, after = wrk.format('POST', nil, {authorization = 'TOKEN'}):match('^(.*)TOKEN(.*)$')

  local function accept(body)
    local order = body:match('^{"success":true,"data":"(%d+)"}$')
    return order and orders:write(order, '\n')
  end

  burst.start(buyers, function() return before .. next_token() .. after end, accept, function(began_at, ended_at)
    orders:close()
    return string.format('sold %.0f %.3f', buyers / (ended_at - began_at), ended_at)
  end)
end
