-- For wrk with one thread. After "--": a file of tokens, the first blog's id, and how many blogs to read, each
-- once. Prints "mean MILLISECONDS" only if every reply had all its parts.
local burst = dofile(debug.getinfo(1).source:match('^@(.*/)') .. 'burst.lua')

function init(arguments)
  local next_token, blog, count = io.lines(arguments[1]), arguments[2] - 1, tonumber(arguments[3])
  local function next_request()
    blog = blog + 1
    return wrk.format('GET', '/blog/' .. blog, {authorization = next_token()})
  end
  burst.start(count, next_request, function(body) return body:find('"rawContent":.*"name":.*"isLike":') end,
              function(_, _, waited) return string.format('mean %.1f', waited / count * 1000) end)
end
