-- For wrk with one thread. After "--": a file of tokens, each of which buys once, and a file for the order ids.
-- Prints "sold RATE END_TIME P99_MS" only if every purchase was accepted.
local burst = dofile(debug.getinfo(1).source:match('^@(.*/)') .. 'burst.lua')

function init(arguments)
  local requests, orders = {}, {}
  for token in io.lines(arguments[1]) do
    requests[#requests + 1] = wrk.format('POST', nil, {authorization = token})
  end

  local function accept(body)
    local order = body:match('^{"success":true,"data":"(%d+)"}$')
    orders[#orders + 1] = order
    return order
  end

  burst.start(requests, accept, function(began_at, ended_at)
    local file = assert(io.open(arguments[2], 'w'))
    file:write(table.concat(orders, '\n'), '\n')
    file:close()
    return string.format('sold %.0f %.3f', #orders / (ended_at - began_at), ended_at)
  end)
end
