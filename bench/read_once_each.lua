-- For wrk with one thread. After "--": a file of tokens, the first blog's id, and how many blogs to read, each
-- once. Prints "mean MILLISECONDS" only if every reply had all its parts.
local burst = dofile(debug.getinfo(1).source:match('^@(.*/)') .. 'burst.lua')

function init(arguments)
  local requests, next_token = {}, io.lines(arguments[1])
  for blog = arguments[2], arguments[2] + arguments[3] - 1 do
    requests[#requests + 1] = wrk.format('GET', '/blog/' .. blog, {authorization = next_token()})
  end
  burst.start(requests, function(body) return body:find('"rawContent":.*"name":.*"isLike":') end,
              function(_, _, waited) return string.format('mean %.1f', waited / #requests * 1000) end)
end
