"""Draws the README's chart from the benchmarks' output: make -s bench | python3 bench/chart.py >docs/speed.svg"""

import math
import re
import sys
from html import escape

# How a benchmark's row starts, what the chart calls it, and the peer.
HEADLINES = [
    ("Triad / nvcc", "A kernel", "nvcc's build"),
    ("Launch, no context current", "A checked launch", "cuLaunchKernel"),
    ("a graph of 100 kernels", "A graph of 100 kernels", "a CUDA graph"),
    ("sum, f64, 2^31 + 17", "A sum of doubles", "CUB, CuPy, PyTorch"),
    ("scan, f32, 2^31 + 17", "A scan of floats", "CUB, CuPy, PyTorch"),
    ("scan, u8, 2^32 + 17", "A scan of bytes", "CUB, CuPy, PyTorch"),
    ("1073741824 bytes from, 8 cores", "1 GiB to ordinary memory", "cudaMemcpy"),
    ("the async pair", "Allocating on a stream", "cudaMallocAsync"),
    ("1073741824 bytes to, 8 cores", "1 GiB from ordinary memory", "cudaMemcpy"),
    ("4 KiB halo step", "A halo step in a kernel", "launch, copy, sync"),
    ("face of 512^3 to device", "Packing a face of a cube", "cudaMemcpy3DAsync"),
]

WIDTH, TOP, ROW_HEIGHT, BAR_HEIGHT, MARGIN = 760, 44, 24, 14, 12
PEER_X, BARS_X, BARS_WIDTH = 215, 375, 330
LEAST_SPEED = 0.5


def speed_of(output: str, row: str) -> float:
    """Tenon's speed over the peer's, whichever way round the row gives it."""
    found = re.search(rf"^{re.escape(row)}.* (speed|time) +([0-9.]+) ", output, re.MULTILINE)
    if not found:
        sys.exit(f'chart.py: the input has no row "{row}"; give it the output of `make bench` on a GPU')
    return float(found[2]) if found[1] == "speed" else 1 / float(found[2])


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escape(words)}</text>'


def draw(output: str) -> str:
    speeds = [speed_of(output, row) for row, _, _ in HEADLINES]
    device = re.search(r"on cuda:\d+ \((.*)\)", output)
    title = f"Tenon's speed over its peer's, on {device[1] if device else 'one GPU'} (log scale)"
    bottom = TOP + ROW_HEIGHT * len(speeds)

    def length(speed: float) -> float:
        return BARS_WIDTH * max(0.0, math.log(speed / LEAST_SPEED)) / math.log(max(*speeds, 2) / LEAST_SPEED)

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + ROW_HEIGHT}" '
        'font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(MARGIN, ROW_HEIGHT, title, 'font-weight="bold"'),
    ]
    for index, ((_, name, peer), speed) in enumerate(zip(HEADLINES, speeds)):
        y = TOP + index * ROW_HEIGHT
        baseline = y + BAR_HEIGHT - 2
        parts += [
            text(MARGIN, baseline, name),
            text(PEER_X, baseline, peer, 'fill="#666"'),
            f'<rect x="{BARS_X}" y="{y}" width="{length(speed):.0f}" height="{BAR_HEIGHT}" fill="#2b6cb0"/>',
            text(BARS_X + max(length(speed), length(1)) + 6, baseline, f"{speed:.2f}" if speed < 3 else f"{speed:.1f}"),
        ]
    parity_x = BARS_X + length(1)
    parts += [
        f'<path d="M{parity_x:.0f} {TOP - 6}V{bottom}" stroke="#c53030"/>',
        text(parity_x, bottom + BAR_HEIGHT, "as fast as the peer", 'text-anchor="middle" fill="#c53030"'),
        "</svg>",
    ]
    return "\n".join(parts)


if __name__ == "__main__":
    print(draw(sys.stdin.read()))
