"""Sums the squares of a pyarrow column on the device that tenon.conf picks.

    python3 square.py [PATH/libtenon.so]
"""
import ctypes as c
import sys
from typing import Any

import pyarrow

tenon = c.CDLL(sys.argv[1] if len(sys.argv) > 1 else "libtenon.so.0")


def record(*fields: tuple[str, Any]) -> Any:
    return type("Record", (c.Structure,), {"_fields_": fields})


def check(status: int) -> None:
    if status:
        sys.exit(tenon.tenon_last_error().decode())


Column = record(("name", c.c_char_p), ("format", c.c_char_p), ("length", c.c_int64), ("offset", c.c_int64),
                ("null_count", c.c_int64), ("values", c.c_void_p))  # the first fields of tenon_column
Range = record(("start", c.c_int64), ("stop", c.c_int64), ("step", c.c_int64))
Args = record(("items", c.c_void_p), ("count", c.c_size_t))
tenon.tenon_arg_pointer.restype = record(("kind", c.c_uint32), ("bytes", c.c_uint32), ("value", c.c_uint64))
tenon.tenon_last_error.restype = c.c_char_p
tenon.tenon_device_stream.restype = c.c_void_p

device, squares, total = c.c_void_p(), c.c_void_p(), c.c_double()
check(tenon.tenon_device_open(None, c.byref(device)))
stream = c.c_void_p(tenon.tenon_device_stream(device))
recipe = (c.c_char_p * 11)(b"const double *x", b"x[i] * x[i]", b"double", b"a + b", b"0")
check(tenon.tenon_reduction_create(device, recipe, c.byref(squares)))

# Room for Arrow's structures, of which the largest has 16 words.
schema, on_host, on_device = ((c.c_int64 * 16)() for _ in range(3))
pyarrow.array(range(1, 101), pyarrow.float64())._export_to_c(c.addressof(on_host), c.addressof(schema))
column = c.POINTER(Column)()
check(tenon.tenon_arrow_to_device(stream, schema, on_host, on_device))
check(tenon.tenon_arrow_import(stream, schema, on_device, c.byref(column)))
pyarrow.Array._import_from_c(c.addressof(on_host), c.addressof(schema))  # takes the two back, to release them

x = tenon.tenon_arg_pointer(c.c_void_p(column[0].values))
check(tenon.tenon_reduction_run(stream, squares, Range(0, column[0].length, 1), c.byref(total),
                                c.c_size_t(c.sizeof(total)), Args(c.addressof(x), 1)))
print(f"sum of squares: {total.value:.0f}")

tenon.tenon_arrow_release(column)
tenon.tenon_reduction_destroy(squares)
tenon.tenon_device_close(device)
