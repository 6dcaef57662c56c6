SHELL_TESTS += t/examples/examples.sh t/examples/chart.sh
THREAD_TESTS += t/examples/examples.sh
EXTRA_DIST += t/examples/read_png.py
