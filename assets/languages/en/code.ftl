### What the code editor says.
