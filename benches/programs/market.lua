local METALS = { "iron", "gold", "bone", "glass", "oak", "silver", "stone", "jade" }
local THINGS = { "sword", "shield", "ring", "cup", "key", "helmet", "arrow", "lamp" }

local prices, traders = {}, {}
local seed, result = 1, 0

local function roll(sides)
  seed = (seed * 1103515245 + 12345) % 2147483648
  return seed // 65536 % sides
end

for _, metal in ipairs(METALS) do
  for _, thing in ipairs(THINGS) do prices[metal .. " " .. thing] = 5 + roll(40) end
end
for i = 1, 12 do traders[i] = { coins = 500, bag = {} } end

return function()
  local sold = {}
  for _ = 1, 600 do
    local trader = traders[roll(#traders) + 1]
    local item = METALS[roll(8) + 1] .. " " .. THINGS[roll(8) + 1]
    local price = prices[item]
    local owned = trader.bag[item] or 0
    if owned > 0 and roll(2) == 0 then
      trader.coins = trader.coins + price
      trader.bag[item] = owned - 1
      if owned == 1 then trader.bag[item] = nil end
    elseif trader.coins >= price then
      trader.coins = trader.coins - price
      trader.bag[item] = owned + 1
      sold[item] = (sold[item] or 0) + 1
    end
  end
  for item, price in pairs(prices) do
    prices[item] = math.max(1, price + (sold[item] or -1))
    result = result + prices[item]
  end
  for _, trader in ipairs(traders) do trader.coins = trader.coins + 200 end
  return result
end
