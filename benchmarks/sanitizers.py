"""Build with AddressSanitizer and UBSan, then fuzz and test the compiled code. It needs GCC."""

import os
import subprocess
import sys

from benchmarks.copies import uncompiled_copy

FLAGS = "-O1 -fsanitize=address,undefined -fno-sanitize-recover=all"
LIBRARIES = ("libasan.so", "libstdc++.so")  # the first must find the second's exceptions
RUNS = (
    "benchmarks.fuzz 15",
    "pytest -q -s tests/engine tests/bots tests/counting tests/search tests/network tests/coach "
    "tests/solver tests/rl/test_vector.py tests/rl/test_gym_vector.py",
)

if __name__ == "__main__":
    with uncompiled_copy() as folder:
        build = {"CFLAGS": FLAGS, "LDFLAGS": FLAGS, "SAMURAI_REQUIRE_COMPILED": "1"}
        command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
        subprocess.run(command, cwd=folder, env=os.environ | build, check=True)
        found = (subprocess.getoutput(f"gcc -print-file-name={name}") for name in LIBRARIES)
        watched = {
            "LD_PRELOAD": " ".join(found),
            "ASAN_OPTIONS": "detect_leaks=0",  # Python frees little as it exits
            "PYTHONMALLOC": "malloc",  # or else small objects have no guard zones
            "PYTHONPATH": str(folder / "src"),
        }
        for run in RUNS:
            command = [sys.executable, "-m", *run.split()]
            subprocess.run(command, cwd=folder, env=os.environ | watched, check=True)
