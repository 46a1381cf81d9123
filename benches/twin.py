"""Plays a program's twin in Python, and prints its result and the processor time of a frame."""

import json
import sys
import time
from pathlib import Path
from types import ModuleType

program, frames = ModuleType("__main__"), int(sys.argv[2])
exec(Path(sys.argv[1]).read_text(encoding="utf-8"), vars(program))
started = time.process_time()
for _ in range(frames):
    program.update()
print(json.dumps({"result": program.result, "seconds": (time.process_time() - started) / frames}))
