-- Paste the entries that you lack into the table in qb-core/shared/items.lua, and restart the server.
-- Stock QBCore has diving_gear and diving_fill already. Labels, weights and descriptions are yours to change.
return {
    ['diving_gear'] = {
        name = 'diving_gear',
        label = 'Diving Gear',
        weight = 4000,
        type = 'item',
        image = 'diving_gear.png',
        unique = true,
        useable = true,
        shouldClose = true,
        description = 'Mask, regulator and torch.',
    },

    ['diving_fill'] = {
        name = 'diving_fill',
        label = 'Refill Cartridge',
        weight = 1500,
        type = 'item',
        image = 'diving_fill.png',
        unique = true,
        useable = true,
        shouldClose = true,
        description = 'Fills one diving tank.',
    },

    ['diving_tank_small'] = {
        name = 'diving_tank_small',
        label = 'Small Tank',
        weight = 3000,
        type = 'item',
        image = 'diving_tank_small.png',
        unique = true,
        useable = true,
        shouldClose = true,
        description = 'Oxygen for a quick dive.',
    },

    ['diving_tank_medium'] = {
        name = 'diving_tank_medium',
        label = 'Medium Tank',
        weight = 6000,
        type = 'item',
        image = 'diving_tank_medium.png',
        unique = true,
        useable = true,
        shouldClose = true,
        description = 'Oxygen for an ordinary dive.',
    },

    ['diving_tank_large'] = {
        name = 'diving_tank_large',
        label = 'Large Tank',
        weight = 9000,
        type = 'item',
        image = 'diving_tank_large.png',
        unique = true,
        useable = true,
        shouldClose = true,
        description = 'Oxygen for a long dive.',
    },

    ['diving_tank_xl'] = {
        name = 'diving_tank_xl',
        label = 'Twin Tank',
        weight = 12000,
        type = 'item',
        image = 'diving_tank_xl.png',
        unique = true,
        useable = true,
        shouldClose = true,
        description = 'Oxygen for the longest and deepest dives.',
    },
}
