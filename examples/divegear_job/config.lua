-- Copy this folder into resources/, and add "ensure divegear_job" to server.cfg. All that you may want to change is here.
Config = {
    -- The counter, on Del Perro Pier.
    shop = vec3(-1686.9, -1072.5, 13.2),

    -- What is rented out, and for how long. The time also runs while the player is offline.
    tank = 'diving_tank_large',
    minutes = 30,

    -- In whole dollars. The shop keeps the fee, and pays the deposit back at the counter.
    fee = 100,
    deposit = 500,

    -- Each site is a place on the map and a depth: -15.0 means that a diver must go at least 15 m down.
    sites = {
        { at = vec3(-2000.0, -1114.0, -15.0), worth = 150 },
        { at = vec3(-1809.0, -1379.0, -25.0), worth = 250 },
        { at = vec3(-2082.0, -1351.0, -50.0), worth = 500 },
    },
    -- How wide around that place a diver may search, in metres.
    siteRadius = 6,

    -- After a find, that site is empty for everyone for this long.
    restMinutes = 20,
}
