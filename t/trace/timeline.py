"""Checks a trace of job.c: timeline.py CHECK FILE [ARGUMENT...]. Every check first requires a well-formed timeline."""

import json
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

ARRAY_BYTES = 4 << 16
LINGER_MICROSECONDS = 50000
SLACK_MICROSECONDS = 20000  # a busy host ties the device's clock to its own loosely; linger takes 50000


@dataclass
class Slice:
    kind: str
    name: str
    lane: str
    start: Decimal
    stop: Decimal | None  # None for a range that never ended
    args: dict[str, Any]

    @property
    def end(self) -> Decimal:
        assert self.stop is not None, self
        return self.stop


def require_nesting(lane: list[Slice]) -> None:
    enclosing: list[Slice] = []
    for inner in sorted((each for each in lane if each.stop is not None), key=lambda each: (each.start, -each.end)):
        while enclosing and enclosing[-1].end <= inner.start:
            enclosing.pop()
        assert inner.start <= inner.end and (not enclosing or inner.end <= enclosing[-1].end), (inner, enclosing)
        enclosing.append(inner)


def read(path: str) -> list[Slice]:
    with open(path, encoding="utf-8") as file:
        events = json.load(file, parse_float=Decimal)
    assert len({event["pid"] for event in events}) == 1
    names = {event["tid"]: event["args"]["name"] for event in events if event["ph"] == "M"}
    lanes: dict[int, list[Slice]] = defaultdict(list)
    unended: dict[int, list[Slice]] = defaultdict(list)
    for event in events:
        lane = event["tid"]
        if event["ph"] == "E":
            unended[lane].pop().stop = event["ts"]
        elif event["ph"] != "M":
            stop = event["ts"] + event["dur"] if event["ph"] == "X" else None
            lanes[lane].append(Slice(event["cat"], event["name"], names[lane], event["ts"], stop, event.get("args", {})))
            if stop is None:
                unended[lane].append(lanes[lane][-1])
    for slices in lanes.values():
        require_nesting(slices)
    return [each for slices in lanes.values() for each in slices]


def only(slices: list[Slice], kind: str, name: str, size: int | None = None) -> Slice:
    found = [each for each in slices if (each.kind, each.name, each.args.get("bytes")) == (kind, name, size)]
    assert len(found) == 1, (kind, name, size, found)
    return found[0]


def everything(slices: list[Slice], seconds_by_events: str) -> None:
    linger, follower = only(slices, "kernel", "linger"), only(slices, "kernel", "nothing")
    slow_part, setup = only(slices, "range", "slow part"), only(slices, "range", "setup")
    assert LINGER_MICROSECONDS - 10 <= linger.end - linger.start <= Decimal(seconds_by_events) * 10**6 + 1, linger
    assert slow_part.start <= linger.start and follower.end <= slow_part.end + SLACK_MICROSECONDS, (slow_part, follower)
    assert follower.start >= linger.end - SLACK_MICROSECONDS, (linger, follower)
    assert linger.lane.endswith(":0 stream 0") and follower.lane.endswith(":0 stream 1")
    assert follower.args == {"grid": [3, 1, 1], "block": [2, 1, 1]}
    module = only(slices, "module", "job.cu")
    assert setup.start <= module.start and module.end <= setup.end and setup.lane == "main thread"

    in_order = [
        only(slices, "copy", "copy host to device", ARRAY_BYTES),
        only(slices, "fill", "fill", ARRAY_BYTES),
        only(slices, "copy", "copy device to device", ARRAY_BYTES // 4),
        only(slices, "kernel", "reduction: x[i] + 1"),
        only(slices, "copy", "copy device to host", ARRAY_BYTES),
        only(slices, "call", "host function"),
    ]
    assert all(each.lane == linger.lane and each.end > each.start for each in in_order[:-1]), in_order
    assert all(first.end <= second.start for first, second in zip(in_order, in_order[1:]))
    assert only(slices, "alloc", "alloc device", ARRAY_BYTES).end <= only(slices, "free", "free device", ARRAY_BYTES).start
    kinds = Counter(each.kind for each in slices)
    assert (kinds["graph"], kinds["open"], kinds["wait"]) == (2, 1, 1), kinds
    assert not any("untimed" in each.args for each in slices)


def names(slices: list[Slice]) -> None:
    wanted = ["", '"},{\\ %s%n </script>', "line\nbreak\t\033[2J\x7f\x9b", "\xe9 \u20ac \U0001f600"]
    wanted += ["? ?? ??? ??".replace("?", "\ufffd"), "x" * 70000] + ["deep"] * 100
    assert [each.name for each in slices] == wanted
    assert all(each.stop is not None for each in slices)


def count(slices: list[Slice], kind: str, name: str) -> None:
    """Prints how many there are, and how many of those have no end or no time."""
    found = [each for each in slices if (each.kind, each.name) == (kind, name)]
    print(len(found), sum(each.stop is None or "untimed" in each.args for each in found))


if __name__ == "__main__":
    globals()[sys.argv[1]](read(sys.argv[2]), *sys.argv[3:])
