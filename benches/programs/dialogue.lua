local NAMES = { "ada", "bruno", "chiyo", "dara" }
local SCRIPT = {
  "guard: Halt, NAME! Nobody crosses the old bridge after dark without a lantern.",
  "witch:   I have waited a hundred years for you, NAME, and you are late again.  ",
  "smith: Bring me COUNT lumps of iron and I will make you a sword that sings!",
  "child: Have you seen my cat? She is small and grey and answers to NAME.",
}

local result = 0

local function capitalised(word)
  return word:sub(1, 1):upper() .. word:sub(2)
end

local function wrap(sentence, width)
  local lines, line = {}, ""
  for word in sentence:gmatch("[^ ]+") do
    if #line + #word >= width then
      table.insert(lines, line)
      line = ""
    end
    if line ~= "" then line = line .. " " end
    line = line .. word
  end
  table.insert(lines, line)
  return lines
end

local function bubble(entry, name, count)
  local colon = entry:find(":", 1, true)
  local speaker = capitalised(entry:sub(1, colon - 1))
  local speech = entry:sub(colon + 1):match("^%s*(.-)%s*$")
  speech = speech:gsub("NAME", capitalised(name))
  speech = speech:gsub("COUNT", tostring(count))
  if speech:sub(-1) == "!" then speech = speech:upper() end
  return wrap(speaker .. " says: " .. speech, 24)
end

return function()
  for count = 0, 39 do
    for _, line in ipairs(bubble(SCRIPT[count % 4 + 1], NAMES[count // 4 % 4 + 1], count)) do
      for shown = 1, #line do
        local typed = line:sub(1, shown)
        if typed:sub(-1) ~= " " and ("aeiou"):find(typed:sub(shown, shown):lower(), 1, true) then
          result = result + 1
        end
      end
      if line:sub(1, 5) == "Witch" then result = result + #line end
    end
  end
  return result
end
