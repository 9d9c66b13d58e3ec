-- Gives one caller at a time the right to fill a copy. Returns 1 to that one.
-- KEYS: state. ARGV: claim, lease in ms.
redis.set_repl(redis.REPL_NONE) -- A copy of MySQL's rows is not worth a sync to disk.
if (redis.call('GET', KEYS[1]) or ''):find('^filling:') then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1
