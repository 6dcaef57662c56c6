! As stat.inc, for a procedure that is written in C. errmsg is a string here too, but declared as one, gfortran 12
! cannot compile a call that hands on an optional argument.
integer(c_int), intent(out), optional :: stat
type(*), intent(inout), optional :: errmsg(..)
