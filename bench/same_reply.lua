-- For wrk. Prints "rate N" only if every reply had status 200 and the body in the file given after "--".
-- With a file of tokens after that, each request is made by the next of them.
local threads = {}
local expected
wrong = 0

function setup(thread)
  threads[#threads + 1] = thread
end

function init(arguments)
  expected = assert(io.open(arguments[1])):read('*a')
  if not arguments[2] then return end
  local requests, turn = {}, 0
  for token in io.lines(arguments[2]) do requests[#requests + 1] = wrk.format(nil, nil, {authorization = token}) end
  request = function()
    turn = turn % #requests + 1
    return requests[turn]
  end
end

function response(status, _, body)
  if status ~= 200 or body ~= expected then wrong = wrong + 1 end
end

function done(summary)
  local errors = summary.errors
  local faults = errors.connect + errors.read + errors.write + errors.timeout
  for _, thread in ipairs(threads) do faults = faults + thread:get('wrong') end
  if faults == 0 and summary.requests > 0 then
    print(string.format('rate %.0f', summary.requests / summary.duration * 1e6))
  else
    io.stderr:write(faults, ' faults in ', summary.requests, ' requests\n')
  end
end
