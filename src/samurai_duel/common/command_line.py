"""Commands to suggest to someone."""

import os
import shlex
import subprocess


def command_line(*arguments: str) -> str:
    program = os.environ.get("SAMURAI_PROGRAM", "samurai")  # scripts/play gives its own name
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return f"{program} {join(arguments)}"
