-- For wrk. Prints "rate N" only if every reply had status 200 and the body in the file given after "--".
local threads = {}
local expected
wrong = 0

function setup(thread)
  threads[#threads + 1] = thread
end

function init(arguments)
  expected = assert(io.open(arguments[1])):read('*a')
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
