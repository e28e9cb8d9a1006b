-- To Lua, 150.0 and 1000 / 2 are floats, and a native that wants an integer reads a float as a huge number.
MOST_DOLLARS = 1000000

local function wholeDollars(price, name)
    if type(price) ~= 'number' or not (price >= 0 and price <= MOST_DOLLARS) then
        error(('config.lua: %s is %s; it must be a number from 0 to %d.'):format(name, tostring(price), MOST_DOLLARS), 0)
    end
    return math.floor(price + 0.5)
end

-- After a mistake there are no Prices, and so nothing is rented or paid.
local prices = { fee = wholeDollars(Config.fee, 'fee'), sites = {} }
for number, site in ipairs(Config.sites) do
    prices.sites[number] = wholeDollars(site.worth, ('the worth of site %d'):format(number))
end
Prices = prices
