local SIZE = 30
local STEPS = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

local walls = {}
local turn, result = 0, 0

for y = 0, SIZE - 1 do
  walls[y + 1] = {}
  for x = 0, SIZE - 1 do walls[y + 1][x + 1] = x % 2 == 1 and (x * 5 + y * 3) % 7 < 4 end
end

local function is_open(x, y)
  return x >= 0 and y >= 0 and x < SIZE and y < SIZE and not walls[y + 1][x + 1]
end

local function distance(start, goal)
  local queue = { { x = start.x, y = start.y, steps = 0 } }
  local seen = { [start.x .. "," .. start.y] = true }
  while #queue > 0 do
    local here = table.remove(queue, 1)
    if here.x == goal.x and here.y == goal.y then return here.steps end
    for _, step in ipairs(STEPS) do
      local x, y = here.x + step[1], here.y + step[2]
      local key = x .. "," .. y
      if is_open(x, y) and not seen[key] then
        seen[key] = true
        table.insert(queue, { x = x, y = y, steps = here.steps + 1 })
      end
    end
  end
  return -1
end

return function()
  turn = turn + 1
  result = result + distance({ x = 0, y = turn % SIZE }, { x = SIZE - 2, y = turn * 7 % SIZE })
  return result
end
