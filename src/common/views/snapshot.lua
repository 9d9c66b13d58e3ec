-- Returns a tally's views, visitors and sketch, as of one moment.
-- KEYS: counter, sketch.
local sketch = redis.call('GET', KEYS[2])
return {redis.call('GET', KEYS[1]), sketch and redis.call('PFCOUNT', KEYS[2]) or 0, sketch}
