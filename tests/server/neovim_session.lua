-- Uses the manual's set-up as a person would, and prints what Neovim shows.
local function wait_for(what, probe)
  local found
  assert(vim.wait(60000, function()
    found = probe()
    return found
  end, 20), 'timed out waiting for ' .. what)
  return found
end

local function press(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), 'mtx', false)
end

local seen = {}
vim.cmd.edit(vim.fn.fnameescape(arg[1]))
wait_for('the server', function() return vim.lsp.get_clients({ bufnr = 0 })[1] end)

vim.cmd([[%s/@Test(dependsOnMethods = "pay")/\/* é😀 *\/ @Test(dependsOnMethods = "pya")/]])
local diagnostic = wait_for('a diagnostic', function() return vim.diagnostic.get(0)[1] end)
seen.marked = vim.fn.getline(diagnostic.lnum + 1):sub(diagnostic.col + 1, diagnostic.end_col)

vim.fn.search('pya')
vim.lsp.buf.code_action({ apply = true })
wait_for('the fix', function() return #vim.diagnostic.get(0) == 0 and vim.fn.search('pya', 'n') == 0 end)

vim.fn.search('payment')
vim.lsp.buf.rename('billing')
wait_for('the rename', function() return vim.fn.search('"billing"', 'n') > 0 end)
seen.renamed = vim.tbl_map(function(it) return vim.fs.basename(it.name) end, vim.fn.getbufinfo({ bufmodified = 1 }))

vim.fn.search('"browse')
press('l<C-]>')
seen.definition = vim.fn.expand('%:t') .. ':' .. vim.fn.line('.')

press("<C-^>")
vim.fn.search('void pay')
wait_for('lenses', function() return #vim.lsp.codelens.get({ bufnr = 0 }) > 0 end)
vim.ui.select = function(items, _, choose) choose(items[1]) end
press('grx')
wait_for('the flow', function() return vim.bo.buftype == 'terminal' and vim.fn.search('ship', 'nw') > 0 end)
seen.terminal = table.concat(vim.fn.getline(1, '$'), '\n')

io.stdout:write(vim.json.encode(seen))
vim.cmd('qall!')
