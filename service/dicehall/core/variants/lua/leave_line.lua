#!lua
leave_line(ARGV[5])
