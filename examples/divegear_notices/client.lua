-- Copy this folder into resources/, start it, and set "ui": "divegear_notices" in config.jsonc.
-- It has only the export notify, so progress bars and menus stay as they are. See docs/own-ui.md.

local COLORS = {
    info = { 127, 219, 255 },
    success = { 120, 220, 140 },
    warning = { 255, 210, 63 },
    error = { 255, 122, 102 },
}

exports('notify', function(text, kind)
    -- A tank's label can be a player's own words, and in the chat ^ and ~ start codes. An unseen space breaks them.
    local plain = text:gsub('[%^~]', '%0\u{200B}')
    -- Put the call to your own notice script here.
    TriggerEvent('chat:addMessage', { color = COLORS[kind], args = { 'Diving', plain } })
end)
