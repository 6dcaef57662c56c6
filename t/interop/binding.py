"""Just enough of libtenon for the tests, through ctypes. It is loaded with RTLD_LOCAL, as an extension would be."""
import ctypes as c
import os
from typing import Any

tenon = c.CDLL(os.path.join(os.environ["TAP_BUILD_DIR"], ".libs", "libtenon.so"), mode=os.RTLD_LOCAL)
tenon.tenon_last_error.restype = c.c_char_p
tenon.tenon_device_stream.restype = c.c_void_p

DEVICE, PINNED, MANAGED = range(3)


def check(status: int) -> None:
    assert status == 0, tenon.tenon_last_error().decode()


def expect(got: Any, wanted: Any) -> None:
    assert got == wanted, f"got {got}, not {wanted}"


class Device:
    def __init__(self, spec: bytes | None = None) -> None:
        self.handle = c.c_void_p()
        check(tenon.tenon_device_open(spec, c.byref(self.handle)))
        self.stream = c.c_void_p(tenon.tenon_device_stream(self.handle))

    def alloc(self, size: int, kind: int = DEVICE) -> int:
        pointer = c.c_void_p()
        check(tenon.tenon_alloc(self.handle, kind, c.c_size_t(size), c.byref(pointer)))
        return pointer.value or 0

    def copy(self, dst: int, src: int, size: int) -> None:
        check(tenon.tenon_copy(self.stream, c.c_void_p(dst), c.c_void_p(src), c.c_size_t(size)))
        check(tenon.tenon_sync(self.stream))

    def live_bytes(self, kind: int = DEVICE) -> int:
        statistics = (c.c_size_t * 10)()
        check(tenon.tenon_memory_stats(self.handle, kind, statistics))
        return int(statistics[1])
