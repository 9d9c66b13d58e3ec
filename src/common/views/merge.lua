-- Returns how many visitors some sketches have between them, and the sketch of those.
local merged, part = unpack(KEYS) -- Both only to work in.
local sketches = ARGV

for _, sketch in ipairs(sketches) do
  redis.call('SET', part, sketch)
  redis.call('PFMERGE', merged, part)
end
local visitors = redis.call('PFCOUNT', merged)
local merged_sketch = redis.call('GET', merged)
redis.call('DEL', merged, part)
return {visitors, merged_sketch}
