"""Plays a program's twin in Python, and prints its result and the processor time of a frame."""

import json
import runpy
import sys
import time

update, frames = runpy.run_path(sys.argv[1])["update"], int(sys.argv[2])
started = time.process_time()
for _ in range(frames):
    update()
seconds = (time.process_time() - started) / frames
print(json.dumps({"result": update.__globals__["result"], "seconds": seconds}))
