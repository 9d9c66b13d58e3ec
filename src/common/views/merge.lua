-- Returns how many visitors some sketches have between them, and the sketch of those.
-- KEYS: two to work in. ARGV: the sketches.
for _, sketch in ipairs(ARGV) do
  redis.call('SET', KEYS[2], sketch)
  redis.call('PFMERGE', KEYS[1], KEYS[2])
end
local merged = {redis.call('PFCOUNT', KEYS[1]), redis.call('GET', KEYS[1])}
redis.call('DEL', KEYS[1], KEYS[2])
return merged
