-- Copy this folder into resources/, and add "ensure divegear_job" to server.cfg. All that you may want to change is here.
Config = {
    -- Both are on Del Perro Pier. The shop rents out gear, and the buyer pays for salvage.
    shop = vec3(-1686.9, -1072.5, 13.2),
    buyer = vec3(-1683.7, -1068.7, 13.2),

    -- What is rented out, and for how long. The time also runs while the player is offline.
    tank = 'diving_tank_large',
    minutes = 30,

    -- In dollars, like each site's worth.
    fee = 100,

    -- Places on the sea floor, which lies at -22.2 where it is 22.2 m deep.
    sites = {
        { at = vec3(-1843.1, -1260.7, -22.2), worth = 150 },
        { at = vec3(-1956.5, -1125.1, -37.2), worth = 250 },
        { at = vec3(-2325.1, -1046.7, -70.7), worth = 500 },
    },
    -- How near a diver must come, in metres: from above as well as from the side.
    siteRadius = 6,

    -- After a find, that site is empty for everyone for this long.
    restMinutes = 20,
}
