-- Plays a program's twin in Lua, and prints its result and the processor time of a frame.
local update, frames = dofile(arg[1]), tonumber(arg[2])
local started, result = os.clock(), nil
for _ = 1, frames do result = update() end
print(string.format('{"result": %d, "seconds": %.9f}', result, (os.clock() - started) / frames))
