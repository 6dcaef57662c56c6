SHELL_TESTS += t/tools/command.sh
