local LEVEL = {
  "################",
  "#......#.......#",
  "#..##..#..###..#",
  "#..#.......#...#",
  "#......o.......#",
  "#..###....#..o.#",
  "#.........#....#",
  "################",
}

local player = { x = 5.5, y = 3.5, angle = 0.0 }
local result = 0

local function tile_at(x, y)
  local column = math.floor(x) + 1
  return LEVEL[math.floor(y) + 1]:sub(column, column)
end

local function wall_height(angle)
  local dx, dy = math.cos(angle) * 0.05, math.sin(angle) * 0.05
  local x, y = player.x, player.y
  while tile_at(x, y) == "." do
    x = x + dx
    y = y + dy
  end
  local distance = math.sqrt((x - player.x) ^ 2 + (y - player.y) ^ 2)
  local height = 120.0 / math.max(distance * math.cos(angle - player.angle), 0.5)
  if tile_at(x, y) == "o" then height = height / 2.0 end
  return math.floor(height + 0.123)
end

return function()
  player.angle = player.angle + 0.1
  for column = 0, 159 do
    result = result + wall_height(player.angle + (column - 80) / 160.0)
  end
  return result
end
