# The toolkit's headers for number formats, random numbers and constants.
CPU_MATH_FILES =
