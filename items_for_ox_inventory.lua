-- Paste the six entries into the table in ox_inventory/data/items.lua.
-- Labels, weights and descriptions are yours to change. Add no consume, export, decay or degrade:
-- with those, ox_inventory uses up or deletes the item itself, or refuses an empty tank.
-- Keep allowArmed: without it, a diver with a weapon in hand cannot use a spare tank.
return {
    ['diving_gear'] = {
        label = 'Diving Gear',
        weight = 4000,
        stack = false,
        close = true,
        allowArmed = true,
        description = 'Mask, regulator and torch.',
    },

    ['diving_fill'] = {
        label = 'Refill Cartridge',
        weight = 1500,
        stack = false,
        close = true,
        allowArmed = true,
        description = 'Fills one diving tank.',
    },

    ['diving_tank_small'] = {
        label = 'Small Tank',
        weight = 3000,
        stack = false,
        close = true,
        allowArmed = true,
        description = 'Oxygen for a quick dive.',
    },

    ['diving_tank_medium'] = {
        label = 'Medium Tank',
        weight = 6000,
        stack = false,
        close = true,
        allowArmed = true,
        description = 'Oxygen for an ordinary dive.',
    },

    ['diving_tank_large'] = {
        label = 'Large Tank',
        weight = 9000,
        stack = false,
        close = true,
        allowArmed = true,
        description = 'Oxygen for a long dive.',
    },

    ['diving_tank_xl'] = {
        label = 'Twin Tank',
        weight = 12000,
        stack = false,
        close = true,
        allowArmed = true,
        description = 'Oxygen for the longest and deepest dives.',
    },
}
