local GRAVITY = 0.125
local COLORS = { "red", "gold", "lime", "cyan" }

local sparks = {}
local ticks, result = 0, 0

local function burst(x, y)
  for i = 0, 39 do
    table.insert(sparks, {
      x = x, y = y,
      dx = (i % 8 - 3.5) * 0.5, dy = (i // 8 - 4) * 0.75,
      life = 15 + i % 20, color = COLORS[i % 4 + 1],
    })
  end
end

return function()
  ticks = ticks + 1
  burst(40.0 + ticks * 37 % 240, 200.0)
  local alive = {}
  for _, spark in ipairs(sparks) do
    spark.dy = spark.dy + GRAVITY
    spark.x = spark.x + spark.dx
    spark.y = spark.y + spark.dy
    if spark.y > 230.0 then
      spark.y = 230.0
      spark.dy = spark.dy * -0.5
    end
    spark.life = spark.life - 1
    if spark.life < 5 then spark.color = "gray" end
    if spark.life > 0 then table.insert(alive, spark) end
  end
  sparks = alive
  for _, spark in ipairs(sparks) do
    if spark.color ~= "gray" then result = result + (math.modf(spark.x)) + (math.modf(spark.y)) end
  end
  return result
end
