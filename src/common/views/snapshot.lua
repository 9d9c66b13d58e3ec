-- Returns a tally's views, visitors and sketch, as of one moment.
local counter, sketch = unpack(KEYS)

local sketch_bytes = redis.call('GET', sketch)
local views = redis.call('GET', counter)
local visitors = sketch_bytes and redis.call('PFCOUNT', sketch) or 0
return {views, visitors, sketch_bytes}
