local Monster = {}
Monster.__index = Monster

local monsters = {}
local hero = { pos = { x = 160, y = 120 }, hits = 0 }

local function new_monster(i)
  return setmetatable({
    pos = { x = i * 37 % 320, y = i * 53 % 240 },
    speed = { x = i % 5 - 2, y = i % 3 - 1 },
    stats = { health = 20 + i % 30, power = 1 + i % 4 },
    mood = "wander",
    timer = i % 20,
  }, Monster)
end

for i = 1, 600 do monsters[i] = new_monster(i - 1) end

function Monster:distance_to(other)
  return math.abs(self.pos.x - other.pos.x) + math.abs(self.pos.y - other.pos.y)
end

function Monster:think()
  self.timer = self.timer + 1
  local gap = self:distance_to(hero)
  if self.mood == "wander" then
    if gap < 90 then self.mood = "chase" end
  elseif self.mood == "chase" then
    self.speed.x = hero.pos.x > self.pos.x and 2 or -2
    self.speed.y = hero.pos.y > self.pos.y and 2 or -2
    if gap < 12 then self:fight() end
  elseif self.mood == "flee" and self.timer > 15 then
    self.mood = "wander"
  end
end

function Monster:fight()
  hero.hits = hero.hits + self.stats.power
  self.stats.health = self.stats.health - 7
  self.speed = { x = -self.speed.x * 3, y = -self.speed.y * 3 }
  self.mood = "flee"
  self.timer = 0
end

function Monster:walk()
  self.pos.x = self.pos.x + self.speed.x
  self.pos.y = self.pos.y + self.speed.y
  if self.pos.x < 0 or self.pos.x > 320 then self.speed.x = -self.speed.x end
  if self.pos.y < 0 or self.pos.y > 240 then self.speed.y = -self.speed.y end
end

return function()
  hero.pos.x = (hero.pos.x + 3) % 320
  for i = 1, #monsters do
    monsters[i]:think()
    monsters[i]:walk()
    if monsters[i].stats.health <= 0 then monsters[i] = new_monster(i - 1) end
  end
  local result = hero.hits
  for _, monster in ipairs(monsters) do result = result + monster.pos.x + monster.stats.health end
  return result
end
