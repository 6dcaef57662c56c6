"""Arrow arrays go from pyarrow to the device and back. Runs the case that its argument names."""
import ctypes as c
import decimal
import random
import sys
from typing import Any

import numpy as np
import pyarrow as pa
from binding import DEVICE, MANAGED, PINNED, Device, check, expect, tenon

device = Device()
FIXED = [pa.int8(), pa.uint8(), pa.int16(), pa.uint16(), pa.int32(), pa.uint32(), pa.int64(), pa.uint64(), pa.date32(),
         pa.duration("s"), pa.duration("ms"), pa.duration("us"), pa.duration("ns"), pa.timestamp("s"),
         pa.timestamp("ms", "UTC"), pa.timestamp("us", "+01:00"), pa.timestamp("ns"), pa.time32("s"), pa.time32("ms"),
         pa.time64("us"), pa.time64("ns"), pa.float32(), pa.float64()]
DECIMALS = [pa.decimal128(20, 3), pa.decimal256(50, 3)]
DECIMALS += [getattr(pa, name)(8, 3) for name in ("decimal32", "decimal64") if hasattr(pa, name)]
LEAVES: list[tuple[Any, Any]] = [
    *[(kind, lambda r: r.randrange(120)) for kind in FIXED],
    *[(kind, lambda r: decimal.Decimal(r.randrange(-10**7, 10**7)).scaleb(-3)) for kind in DECIMALS],
    *[(kind, lambda r: "".join(r.choices("abé", k=r.randrange(30))))
      for kind in (pa.string(), pa.large_string(), pa.string_view())],
    *[(kind, lambda r: r.randbytes(r.randrange(30))) for kind in (pa.binary(), pa.large_binary(), pa.binary_view())],
    (pa.null(), lambda r: None),
    (pa.bool_(), lambda r: r.random() < 0.5),
    (pa.float16(), lambda r: np.float16(r.randrange(100))),
    (pa.date64(), lambda r: r.randrange(1000) * 86400000),
    (pa.binary(5), lambda r: r.randbytes(5)),
    (pa.month_day_nano_interval(), lambda r: (r.randrange(99), r.randrange(99), r.randrange(99))),
]
NESTED = ["list", "large list", "list view", "large list view", "fixed list", "struct", "map", "sparse", "dense",
          "dictionary", "runs"]


def numbers(values: Any, kind: Any) -> Any:
    return pa.array(list(values), kind).buffers()[1]


def nested(r: random.Random, layout: str, rows: int, depth: int) -> Any:
    def child(count: int) -> Any:
        return make(r, r.choice(NESTED) if depth > 1 and r.random() < 0.6 else r.choice(LEAVES), count, depth - 1)

    def with_nulls(kind: Any, buffers: list[Any], children: list[Any]) -> Any:
        validity = r.choice([None, numbers((r.random() < 0.8 for _ in range(rows)), pa.bool_())])
        return pa.Array.from_buffers(kind, rows, [validity, *buffers], children=children)

    width = pa.int64() if layout.startswith("large") else pa.int32()
    offsets = sorted(r.randrange(2 * rows + 1) for _ in range(rows + 1))
    if layout.endswith("view"):
        items = child(2 * rows + 3)
        r.shuffle(offsets)
        kind = (pa.large_list_view if width == pa.int64() else pa.list_view)(items.type)
        return with_nulls(kind, [numbers(offsets, width), numbers((r.randrange(4) for _ in offsets), width)], [items])
    if layout in ("list", "large list"):
        items = child(2 * rows)
        return with_nulls((pa.list_ if layout == "list" else pa.large_list)(items.type), [numbers(offsets, width)], [items])
    if layout == "fixed list":
        items = child(3 * rows)
        return with_nulls(pa.list_(items.type, 3), [], [items])
    if layout == "map":
        return pa.MapArray.from_arrays(pa.array(offsets, width), pa.array(range(2 * rows), pa.int16()), child(2 * rows))
    if layout == "dictionary":
        indices = pa.array([r.choice([None, *range(7)]) for _ in range(rows)], r.choice(FIXED[:8]))
        return pa.DictionaryArray.from_arrays(indices, make(r, r.choice(LEAVES), 7, 0))
    if layout == "runs":
        ends = sorted({rows, *offsets} - {0})
        return pa.RunEndEncodedArray.from_arrays(pa.array(ends, r.choice([pa.int16(), pa.int32(), pa.int64()])),
                                                 make(r, r.choice(LEAVES), len(ends), 0)).slice(0, rows)
    pair = [child(rows), child(rows)]
    ids = numbers((r.choice([4, 9]) for _ in range(rows)), pa.int8())
    fields = [pa.field(name, each.type) for name, each in zip("ab", pair)]
    if layout == "struct":
        return with_nulls(pa.struct(fields), [], pair)
    buffers = [None, ids] if layout == "sparse" else [None, ids, numbers(range(rows), pa.int32())]
    return pa.Array.from_buffers(pa.union(fields, layout, [4, 9]), rows, buffers, children=pair)


def make(r: random.Random, what: Any, rows: int, depth: int) -> Any:
    """A slice of a longer array, at every level."""
    before, after = r.choice([0, r.randrange(20)]), r.choice([0, r.randrange(5)])
    total = before + rows + after
    if isinstance(what, str):
        return nested(r, what, total, depth).slice(before, rows)
    kind, value = what
    null_share = r.choice([0, 0.3, 0.3, 1])
    return pa.array([None if r.random() < null_share else value(r) for _ in range(total)], kind).slice(before, rows)


def room() -> Any:
    return (c.c_int64 * 16)()


def release(array: Any) -> None:
    c.CFUNCTYPE(None, c.c_void_p)(array[8])(array)


def round_trip(given: Any, kind: int = DEVICE, second: Device = device, most_bytes: int = sys.maxsize) -> None:
    """To the device, from there to `kind` of memory on the second, and back."""
    schema, host, first_copy, second_copy, back = room(), room(), room(), room(), room()
    given._export_to_c(c.addressof(host), c.addressof(schema))
    check(tenon.tenon_arrow_to_device(device.stream, schema, host, first_copy))
    release(host)
    assert device.live_bytes() <= most_bytes, device.live_bytes()
    check(tenon.tenon_arrow_copy(second.stream, schema, first_copy, kind, second_copy))
    release(first_copy)
    check(tenon.tenon_arrow_to_host(second.stream, schema, second_copy, back))
    release(second_copy)
    peer = pa.RecordBatch if isinstance(given, pa.RecordBatch) else pa.Array
    got = peer._import_from_c(c.addressof(back), c.addressof(schema))
    got.validate(full=True)
    assert got.equals(given), f"{given}\ncame back as\n{got}"
    expect([each.live_bytes(used) for each in (device, second) for used in (DEVICE, PINNED, MANAGED)], [0] * 6)


def every_type() -> None:
    r = random.Random(1)
    for what in [*LEAVES, *NESTED * 8]:
        for rows in (0, 1, r.randrange(2, 70)):
            round_trip(make(r, what, rows, 3), r.choice([DEVICE, DEVICE, PINNED, MANAGED]))


def batch_of(r: random.Random, rows: int) -> Any:
    columns = [make(r, what, rows, 2) for what in [*LEAVES, *NESTED]]
    return pa.record_batch(columns, names=[str(i) for i in range(len(columns))])


def batches_and_backends() -> None:
    batch = batch_of(random.Random(2), 50)
    for second in (Device(), Device(b"cpu")):
        round_trip(batch, second=second)
        round_trip(batch.slice(13, 21), second=second)
    schema, host, on_cpu, on_device, back = room(), room(), room(), room(), room()
    batch._export_to_c(c.addressof(host), c.addressof(schema))
    check(tenon.tenon_arrow_to_device(second.stream, schema, host, on_cpu))
    check(tenon.tenon_arrow_copy(device.stream, schema, on_cpu, DEVICE, on_device))
    check(tenon.tenon_arrow_to_host(device.stream, schema, on_device, back))
    assert pa.RecordBatch._import_from_c(c.addressof(back), batch.schema).equals(batch)
    assert pa.RecordBatch._import_from_c_device(c.addressof(on_cpu), batch.schema).equals(batch)


def large_and_sliced() -> None:
    rows = 200000
    values = pa.array(np.arange(rows), mask=np.arange(rows) % 7 == 0)
    texts = values.cast(pa.string())
    runs = pa.RunEndEncodedArray.from_arrays(pa.array(np.arange(1, rows + 1, dtype=np.int32)), texts)
    lists = pa.ListArray.from_arrays(pa.array(np.arange(rows + 1, dtype=np.int32)), texts)
    table = pa.StructArray.from_arrays([values, texts, runs, lists, pa.FixedSizeListArray.from_arrays(texts, 1)], list("abcde"))
    round_trip(table)
    round_trip(table.slice(5))
    for start in (0, 100003, rows - 10):
        round_trip(table.slice(start, 10), most_bytes=2048)
    for kind in (pa.string_view(), pa.binary_view()):
        views = pa.array([None if i % 7 == 0 else f"{i:0{i % 40}}" for i in range(rows)], kind)
        for start in (0, 100003, rows - 10):
            round_trip(views.slice(start, 10), most_bytes=1024)
        round_trip(views.slice(70001, 18000), most_bytes=18000 * 64)
    wide = np.arange(5 << 20, dtype=np.int64)  # its offsets are rebased in more than one batch
    round_trip(pa.LargeListArray.from_arrays(wide, pa.array(wide.astype(np.int8))).slice(3))


def streams() -> None:
    batch = batch_of(random.Random(3), 40)
    batches = [batch, batch.slice(9, 0), batch.slice(9, 20)]

    def there_and_back(source: Any) -> Any:
        host, on_device, back = room(), room(), room()
        pa.RecordBatchReader.from_batches(batch.schema, source)._export_to_c(c.addressof(host))
        own = Device()
        check(tenon.tenon_arrow_stream_to_device(own.handle, host, on_device))
        check(tenon.tenon_arrow_stream_to_host(own.handle, on_device, back))
        tenon.tenon_device_close(own.handle)
        return pa.RecordBatchReader._import_from_c(c.addressof(back))

    def failing() -> Any:
        yield batch
        raise ValueError("the disk is on fire")

    expect(list(there_and_back(batches)), batches)
    for source, words in ((failing(), "the disk is on fire"), ([batch.select([0])], "schema")):
        try:
            list(there_and_back(source))
        except (pa.ArrowException, OSError) as error:
            assert words in str(error), error
        else:
            raise AssertionError(f"no error says {words}")


def polars_columns(pl: Any) -> list[Any]:
    integers = [getattr(pl, sign + bits) for sign in ("Int", "UInt") for bits in ("8", "16", "32", "64", "128")
                if hasattr(pl, sign + bits)]
    others = [pl.Float32, pl.Float64, pl.Boolean, pl.Date, pl.Time, pl.Duration("ms"), pl.Datetime("us", "UTC"),
              pl.Decimal(20, 3), getattr(pl, "Float16", pl.Float32)]
    counts = pl.Series([None if i % 5 == 0 else i for i in range(40)])
    texts = pl.Series([None if i % 7 == 0 else "é" * (i * i % 300) for i in range(40)])
    leaves = [*[counts.cast(kind) for kind in integers + others], pl.Series([None] * 40), counts.cast(pl.String), texts,
              texts.cast(pl.Binary), texts.cast(pl.Categorical), texts.cast(pl.Enum(texts.drop_nulls().unique()))]
    columns = [*leaves, pl.Series([{}] * 40)]
    for leaf in leaves:
        lists = pl.Series([None if i % 6 == 0 else leaf.slice(i, i % 4) for i in range(40)], dtype=pl.List(leaf.dtype))
        arrays = pl.concat([leaf, leaf]).rechunk().reshape((40, 2))
        columns += [lists, arrays, pl.DataFrame({"a": leaf, "b": lists, "c": arrays}).to_struct()]
    return columns


def polars_types() -> None:
    """Polars exports only streams, and is the only peer that knows its integers of 128 bits."""
    import polars as pl

    api = c.pythonapi
    api.PyCapsule_GetPointer.restype, api.PyCapsule_GetPointer.argtypes = c.c_void_p, [c.py_object, c.c_char_p]
    api.PyCapsule_New.restype, api.PyCapsule_New.argtypes = c.py_object, [c.c_void_p, c.c_char_p, c.c_void_p]
    name = b"arrow_array_stream"

    class Returned:
        def __init__(self, given: Any) -> None:
            capsule, on_device, self.back = given.__arrow_c_stream__(), room(), room()
            check(tenon.tenon_arrow_stream_to_device(device.handle, c.c_void_p(api.PyCapsule_GetPointer(capsule, name)), on_device))
            check(tenon.tenon_arrow_stream_to_host(device.handle, on_device, self.back))

        def __arrow_c_stream__(self, requested_schema: Any = None) -> Any:
            return api.PyCapsule_New(c.addressof(self.back), name, None)

    def import_and_measure(given: Any) -> None:
        capsule, schema, host, on_device, column = given.__arrow_c_stream__(), room(), room(), room(), c.c_void_p()
        source = c.c_void_p(api.PyCapsule_GetPointer(capsule, name))
        get_schema, get_next = c.cast(source, c.POINTER(c.CFUNCTYPE(c.c_int, c.c_void_p, c.c_void_p)))[:2]
        expect((get_schema(source, schema), get_next(source, host)), (0, 0))
        check(tenon.tenon_arrow_to_device(device.stream, schema, host, on_device))
        check(tenon.tenon_arrow_import(device.stream, schema, on_device, c.byref(column)))
        check(tenon.tenon_arrow_measure(device.stream, column))
        tenon.tenon_arrow_release(column)
        release(host)

    for whole in polars_columns(pl):
        for given in (whole, whole.slice(11, 3), whole.slice(9, 0), whole.slice(3).to_frame().to_struct()):
            got = pl.Series(Returned(given))
            expect((got.dtype, got.to_physical().to_list()), (given.dtype, given.to_physical().to_list()))
            if len(given):
                import_and_measure(given)
            if "Int128" not in str(given.dtype):
                read = pa.chunked_array(Returned(given))
                read.validate(full=True)
                assert read.equals(pa.chunked_array(given)), given.dtype


globals()[sys.argv[1]]()
