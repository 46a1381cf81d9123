local LINES = {
  { 1, 2, 3 }, { 4, 5, 6 }, { 7, 8, 9 }, { 1, 4, 7 }, { 2, 5, 8 }, { 3, 6, 9 }, { 1, 5, 9 }, { 3, 5, 7 },
}

local turn, result = 0, 0

local function winner(board)
  for _, line in ipairs(LINES) do
    local mark = board[line[1]]
    if mark ~= "" and mark == board[line[2]] and mark == board[line[3]] then return mark end
  end
  return ""
end

local function is_full(board)
  for i = 1, 9 do
    if board[i] == "" then return false end
  end
  return true
end

local function score(board, player, depth)
  result = result + 1
  local won = winner(board)
  if won == "X" then return 10 - depth end
  if won == "O" then return depth - 10 end
  if is_full(board) then return 0 end

  local best = player == "X" and -100 or 100
  for i = 1, 9 do
    if board[i] == "" then
      local copy = { table.unpack(board) }
      copy[i] = player
      if player == "X" then
        best = math.max(best, score(copy, "O", depth + 1))
      else
        best = math.min(best, score(copy, "X", depth + 1))
      end
    end
  end
  return best
end

return function()
  turn = turn + 1
  local board = { "", "", "", "", "", "", "", "", "" }
  board[turn % 9 + 1] = "X"
  board[(turn + 4) % 9 + 1] = "O"
  board[(turn + 7) % 9 + 1] = "X"
  local best = score(board, "O", 0)
  result = result + best
  return result
end
