-- Makes wrk, which knows only durations, send a number of requests and then stop.
local ffi = require('ffi')
ffi.cdef([[
  struct timespec { long seconds; long nanoseconds; };
  int clock_gettime(int clock, struct timespec* time);
  int getpid(void);
  int kill(int pid, int signal);
]])

local time = ffi.new('struct timespec')
local function now()
  ffi.C.clock_gettime(0, time)
  return tonumber(time.seconds) + tonumber(time.nanoseconds) / 1e9
end

local function finish(outcome)
  result = outcome
  wrk.thread:stop()
  ffi.C.kill(ffi.C.getpid(), 2)
end

local burst = {}
local count, next_request, accept, describe, only_thread, began_at, filler
local sent, answered, waited = -1, 0, 0

-- next_request() makes one when it is needed: with all of them in memory, LuaJIT would stand still for over 100 ms
-- to enlarge its table of strings, and wrk would count that as latency.
-- accept(body) says whether a reply is right. describe(began at, ended at, seconds that all requests together
-- have waited) gives the line to print, to which the 99th percentile in ms is added.
function burst.start(...)
  count, next_request, accept, describe = ...
  filler = wrk.format('GET', '/healthz')
end

function setup(thread)
  only_thread = thread
end

-- wrk throws the first request away, and wants more while the last ones are under way.
function request()
  sent = sent + 1
  if sent == 0 or sent > count then return filler end
  began_at = began_at or now()
  waited = waited - (now() - began_at)
  return next_request()
end

function response(status, _, body)
  if body == '{"success":true}' or result then return end
  if status ~= 200 or not accept(body) then return finish('wrong reply: ' .. body) end
  answered, waited = answered + 1, waited + (now() - began_at)
  if answered == count then finish(describe(began_at, now(), waited)) end
end

function done(_, latency)
  local outcome = only_thread:get('result') or 'wrong reply: none to some requests'
  local stream = outcome:find('^wrong') and io.stderr or io.stdout
  stream:write(outcome, string.format(' %.1f\n', latency:percentile(99) / 1000))
end

return burst
