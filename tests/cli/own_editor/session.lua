-- What a user does in Neovim, with the keys that docs/your-editor.md sets up. neovim.rs runs it.

local function press(keys)
  vim.api.nvim_feedkeys(vim.api.nvim_replace_termcodes(keys, true, false, true), "xt", false)
end

local function wait_for(what, happened)
  assert(vim.wait(60000, happened, 10), "gave up waiting for " .. what)
end

local function has(buffer, text)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true), "\n"):find(text, 1, true) ~= nil
end

local function popup_with(text)
  for _, window in ipairs(vim.api.nvim_list_wins()) do
    if vim.api.nvim_win_get_config(window).relative ~= "" and has(vim.api.nvim_win_get_buf(window), text) then
      return window
    end
  end
end

local function work()
  local main = vim.api.nvim_get_current_buf()
  -- Nobody is there to answer the editor's questions.
  vim.ui.select = function(items, _, choose) choose(items[1], 1) end
  vim.ui.input = function(_, answer) answer("reward") end

  wait_for("the mistake", function() return #vim.diagnostic.get(main) == 1 end)
  local mistake = vim.diagnostic.get(main)[1]
  vim.api.nvim_win_set_cursor(0, { mistake.lnum + 1, mistake.col })
  assert(vim.api.nvim_get_current_line():sub(mistake.col + 1, mistake.end_col) == "awrad")
  press("gra")
  wait_for("its fix", function() return has(main, "award(") and #vim.diagnostic.get(main) == 0 end)

  vim.fn.search("award")
  press("K")
  wait_for("help", function() return popup_with("award(points, times)") ~= nil end)
  vim.api.nvim_win_close(popup_with("award(points, times)"), true)

  press("grn")
  wait_for("the rename", function() return has(main, "reward(") end)
  press("grf")
  wait_for("the indent", function() return has(main, '\n    print("') end)

  -- The answer comes while the editor is still in insert mode, and its first name is taken.
  vim.o.completeopt = "menu"
  local waiting = vim.loop.new_timer()
  waiting:start(10, 10, vim.schedule_wrap(function()
    if has(main, "print(score") and not waiting:is_closing() then
      waiting:close()
      vim.api.nvim_input(");<Esc>")
    end
  end))
  vim.api.nvim_feedkeys("Goprint(sco\24\15", "xt!", false)

  vim.fn.search("reward")
  -- Neovim takes a moment to tell the server of its edit in the other file.
  wait_for("the jump", function()
    press("gd")
    return vim.wait(500, function() return vim.fn.expand("%:t") == "rules.rhai" end, 10)
  end)
  assert(vim.fn.expand("<cword>") == "reward")
  vim.cmd("wall")
end

vim.defer_fn(function()
  io.stderr:write("the session did not end\n")
  vim.cmd("cquit!")
end, 120000)

local worked, why = xpcall(work, debug.traceback)
io.stderr:write(tostring(why), "\n")
vim.cmd(worked and "qall!" or "cquit!")
