SHELL_TESTS += t/package/bootstrap.sh t/package/headers.sh t/package/install.sh t/package/layers.sh
