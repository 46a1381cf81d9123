local teams = {}
local seed, result = 7, 0

local function roll(sides)
  seed = (seed * 1103515245 + 12345) % 2147483648
  return seed // 65536 % sides
end

for i = 0, 19 do
  teams[i + 1] = { id = i, skill = 2 + i % 4, won = 0, drawn = 0, scored = 0, let_in = 0 }
end

local function points(team) return team.won * 3 + team.drawn end

local function goal_difference(team) return team.scored - team.let_in end

local function is_above(a, b)
  if points(a) ~= points(b) then return points(a) > points(b) end
  if goal_difference(a) ~= goal_difference(b) then return goal_difference(a) > goal_difference(b) end
  return a.id < b.id
end

local function goals(team)
  local count = 0
  for _ = 1, team.skill do
    if roll(3) == 0 then count = count + 1 end
  end
  return count
end

local function note_match(team, scored, let_in)
  team.scored = team.scored + scored
  team.let_in = team.let_in + let_in
  if scored > let_in then team.won = team.won + 1 end
  if scored == let_in then team.drawn = team.drawn + 1 end
end

return function()
  for round = 0, 18 do
    for i = 0, 9 do
      local home, away = teams[i + 1], teams[11 + (i + round) % 10]
      local home_goals = goals(home)
      local away_goals = goals(away)
      note_match(home, home_goals, away_goals)
      note_match(away, away_goals, home_goals)
    end
    table.sort(teams, is_above)
    result = result + teams[1].id + points(teams[20])
  end
  return result
end
