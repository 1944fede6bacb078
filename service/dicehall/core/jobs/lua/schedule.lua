#!lua flags=allow-oom
schedule(KEYS[1], unpack(ARGV))
