### What the time bar, Inspect and the debugger say.
