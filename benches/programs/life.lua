local WIDTH, HEIGHT = 48, 36

local grid = {}
local result = 0

for y = 0, HEIGHT - 1 do
  grid[y + 1] = {}
  for x = 0, WIDTH - 1 do
    grid[y + 1][x + 1] = (x * 7 + y * 13 + x * y) % 5 < 2
  end
end

local function neighbours(x, y)
  local count = 0
  for dy = -1, 1 do
    for dx = -1, 1 do
      if (dx ~= 0 or dy ~= 0) and grid[(y + dy - 1) % HEIGHT + 1][(x + dx - 1) % WIDTH + 1] then
        count = count + 1
      end
    end
  end
  return count
end

return function()
  local new_grid = {}
  for y = 1, HEIGHT do
    local row = {}
    for x = 1, WIDTH do
      local around = neighbours(x, y)
      row[x] = around == 3 or (around == 2 and grid[y][x])
      if row[x] then result = result + 1 end
    end
    new_grid[y] = row
  end
  grid = new_grid
  return result
end
