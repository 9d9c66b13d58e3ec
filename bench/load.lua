-- For wrk with one thread. After "--": a file of requests, each a line "METHOD TARGET [TOKEN]", which are sent in
-- turn; then what every reply must be: "=" and a file with the whole body, or a text that a success must contain.
-- A third argument is the ms that each connection pauses between requests.
-- Prints "result RATE REQUESTS MEDIAN_MS P99_MS" only if every reply was right.
local only_thread, body_wanted, part_wanted
wrong = 0

function setup(thread) only_thread = thread end

function init(arguments)
  if arguments[2]:sub(1, 1) == '=' then
    body_wanted = assert(io.open(arguments[2]:sub(2))):read('*a')
  else
    part_wanted = arguments[2]
  end
  local requests, turn = {}, 0
  for line in io.lines(arguments[1]) do
    local method, target, token = line:match('^(%u+) (%S+) ?(.*)')
    requests[#requests + 1] = wrk.format(method, target, {authorization = token ~= '' and token or nil})
  end
  -- Each run begins somewhere else, so that it is not a repeat of the last.
  turn = os.time() * 7919 % #requests
  request = function()
    turn = turn % #requests + 1
    return requests[turn]
  end
  local pause_ms = tonumber(arguments[3])
  if pause_ms then delay = function() return pause_ms end end
end

local function is_right(body)
  if body_wanted then return body == body_wanted end
  return body:sub(1, 15) == '{"success":true' and body:find(part_wanted, 1, true)
end

function response(status, _, body)
  if status ~= 200 or not is_right(body) then wrong, example = wrong + 1, body end
end

function done(summary, latency)
  local errors = summary.errors
  local faults = errors.connect + errors.read + errors.write + errors.timeout + only_thread:get('wrong')
  if faults == 0 and summary.requests > 0 then
    print(string.format('result %.0f %d %.3f %.3f', summary.requests / summary.duration * 1e6, summary.requests,
      latency:percentile(50) / 1000, latency:percentile(99) / 1000))
  else
    io.stderr:write(faults, ' faults in ', summary.requests, ' requests: ', (only_thread:get('example') or ''):sub(1, 200), '\n')
  end
end
