! As in allocate: without stat, a failure ends the program; errmsg is assigned only on a failure.
integer(c_int), intent(out), optional :: stat
character(len=*, kind=c_char), intent(inout), optional :: errmsg
