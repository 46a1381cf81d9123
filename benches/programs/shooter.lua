local bullets, rocks = {}, {}
local ticks, result = 0, 0

local function filter(items, keeps)
  local kept = {}
  for _, item in ipairs(items) do
    if keeps(item) then kept[#kept + 1] = item end
  end
  return kept
end

local function some(items, fits)
  for _, item in ipairs(items) do
    if fits(item) then return true end
  end
  return false
end

local function touches(a, b)
  return math.abs(a.x - b.x) < 6 and math.abs(a.y - b.y) < 6
end

return function()
  ticks = ticks + 1
  for i = 0, 2 do
    table.insert(bullets, { x = (ticks * 31 + i * 101) % 320, y = 240, speed = 6 + i })
    table.insert(rocks, { x = (ticks * 17 + i * 67) % 320, y = 0, size = 1 + (ticks + i) % 4 })
  end
  for _, bullet in ipairs(bullets) do bullet.y = bullet.y - bullet.speed end
  for i, rock in ipairs(rocks) do rocks[i] = { x = rock.x, y = rock.y + 5, size = rock.size } end

  local hit = filter(rocks, function(rock)
    return some(bullets, function(bullet) return touches(bullet, rock) end)
  end)
  for _, rock in ipairs(hit) do result = result + rock.size * 10 end

  bullets = filter(bullets, function(bullet)
    return bullet.y > 0 and not some(hit, function(rock) return touches(bullet, rock) end)
  end)
  rocks = filter(rocks, function(rock)
    return rock.y < 240 and not some(hit, function(other) return other == rock end)
  end)
  result = result + #filter(rocks, function(rock) return rock.y > 200 end)
  return result
end
