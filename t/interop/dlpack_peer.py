"""Tensors pass between Tenon and the library that the argument names: numpy, cupy or torch."""
import ctypes as c
import importlib
import sys
import weakref
from typing import Any

import numpy as np
from binding import Device, check, expect, tenon

NAME = sys.argv[1]
peer = importlib.import_module(NAME)
device = Device()
CAPSULES = {True: b"dltensor_versioned", False: b"dltensor"}
USED_CAPSULES = {True: b"used_dltensor_versioned", False: b"used_dltensor"}
FLOAT, READ_ONLY = 2, 1
c.pythonapi.PyCapsule_GetPointer.restype = c.c_void_p
c.pythonapi.PyCapsule_New.restype = c.py_object


class Tensor(c.Structure):
    _fields_ = [("data", c.c_void_p), ("code", c.c_uint8), ("bits", c.c_uint8), ("lanes", c.c_uint16),
                ("dimension_count", c.c_size_t), ("shape", c.POINTER(c.c_int64)), ("strides", c.POINTER(c.c_int64)),
                ("flags", c.c_uint64), ("reserved", c.c_uint64 * 3)]


class Exported:
    def __init__(self, tensor: Tensor, versioned: bool) -> None:
        managed = c.c_void_p()
        export = tenon.tenon_dlpack_export if versioned else tenon.tenon_dlpack_export_legacy
        check(export(device.handle, c.byref(tensor), c.byref(managed)))
        self.capsule = c.pythonapi.PyCapsule_New(managed, CAPSULES[versioned], None)

    def __dlpack__(self, **_: Any) -> Any:
        return self.capsule

    def __dlpack_device__(self) -> tuple[int, int]:
        return (1 if NAME == "numpy" else 2, 0)


def address(array: Any) -> Any:
    return array.data_ptr() if NAME == "torch" else array.data.ptr if NAME == "cupy" else array.ctypes.data


def imported(array: Any, versioned: bool) -> Any:
    capsule = c.py_object(array.__dlpack__(max_version=(1, 0)) if versioned else array.__dlpack__())
    managed = c.c_void_p(c.pythonapi.PyCapsule_GetPointer(capsule, CAPSULES[versioned]))
    tensor = c.POINTER(Tensor)()
    take = tenon.tenon_dlpack_import if versioned else tenon.tenon_dlpack_import_legacy
    check(take(device.handle, managed, c.byref(tensor)))
    c.pythonapi.PyCapsule_SetName(capsule, USED_CAPSULES[versioned])
    return tensor


def from_tenon(versioned: bool) -> None:
    values = np.arange(24.0)
    memory = device.alloc(values.nbytes)
    device.copy(memory, values.ctypes.data, values.nbytes)
    pair = c.c_int64 * 2
    view = peer.from_dlpack(Exported(Tensor(memory + 8, FLOAT, 64, 1, 2, pair(3, 4), pair(2, 6)), versioned))
    check(tenon.tenon_free(c.c_void_p(memory)))
    expect(address(view), memory + 8)
    expect(view.tolist(), values.reshape(4, 6)[:, 1::2].T.tolist())
    expect(device.live_bytes(), values.nbytes)
    del view
    expect(device.live_bytes(), 0)


def to_tenon(versioned: bool) -> None:
    whole = peer.arange(24, dtype=peer.float64, **({"device": "cuda"} if NAME == "torch" else {})).reshape(4, 6)
    view = whole[1:, 1::2]
    expect(view.tolist()[0], [7, 9, 11])  # which also waits for the peer's stream
    tensor = imported(view, versioned)
    got = tensor[0]
    expect((got.data, got.code, got.bits, got.lanes), (address(view), FLOAT, 64, 1))
    expect((got.shape[:got.dimension_count], got.strides[:2]), ([3, 3], [6, 2]))
    written = c.c_double(-1)
    device.copy(got.data + 8 * got.strides[0], c.addressof(written), 8)
    expect(whole.tolist()[2][1], -1)
    watch = weakref.ref(view) if NAME == "numpy" else None
    del view
    assert not watch or watch() is not None
    tenon.tenon_dlpack_release(tensor)
    assert not watch or watch() is None


def numpy_oddities() -> None:
    backwards = np.arange(5, dtype=np.int16)[::-1]
    backwards.flags.writeable = False
    got = imported(backwards, True)[0]
    expect((got.data, got.strides[0], got.flags), (address(backwards), -1, READ_ONLY))
    expect(imported(np.zeros((0, 3)), True)[0].data, None)
    expect(imported(np.array(True), True)[0].dimension_count, 0)
    assert not np.from_dlpack(Exported(Tensor(device.alloc(8), FLOAT, 64, 1, flags=READ_ONLY), True)).flags.writeable


def on_the_peers_stream() -> None:
    """Tenon's copy comes after the peer's slow work, and before its later work, with no wait on the host."""
    where = {"device": "cuda"} if NAME == "torch" else {}
    made = peer.cuda.Stream()
    with peer.cuda.stream(made) if NAME == "torch" else made:
        source, target = peer.zeros(1 << 24, dtype=peer.float32, **where), peer.zeros(1 << 24, dtype=peer.float32, **where)
        stream = c.c_void_p()
        check(tenon.tenon_stream_wrap(device.handle, c.c_void_p(made.cuda_stream if NAME == "torch" else made.ptr), c.byref(stream)))
        for _ in range(100):
            source += 1
        check(tenon.tenon_copy(stream, c.c_void_p(address(target)), c.c_void_p(address(source)), c.c_size_t(4 << 24)))
        expect(target[-2:].tolist() + target[:1].tolist(), [100] * 3)
        tenon.tenon_stream_destroy(stream)


for is_versioned in (True, False):
    from_tenon(is_versioned)
    to_tenon(is_versioned)
if NAME == "numpy":
    numpy_oddities()
else:
    on_the_peers_stream()
