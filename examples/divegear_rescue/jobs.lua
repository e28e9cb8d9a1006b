-- Whether a player is on duty in one of Config.jobs: on Qbox, QBCore or ESX.
Jobs = {}

local function isStarted(resource)
    return GetResourceState(resource) == 'started'
end

-- Nil while they have no character.
local function jobOf(id)
    if isStarted('es_extended') then
        local player = exports.es_extended:getSharedObject().GetPlayerFromId(id)
        return player and player.job
    end
    local player
    -- Qbox also answers to the name qb-core, so it comes first.
    if isStarted('qbx_core') then
        player = exports.qbx_core:GetPlayer(id)
    elseif isStarted('qb-core') then
        player = exports['qb-core']:GetCoreObject({ 'Functions' }).Functions.GetPlayer(id)
    end
    return player and player.PlayerData.job
end

function Jobs.isRescuer(id)
    local job = jobOf(id)
    -- ESX spells it onDuty, and an older ESX knows no duty at all.
    if not job or job.onduty == false or job.onDuty == false then return false end
    for _, name in ipairs(Config.jobs) do
        if job.name == name or job.type == name then return true end
    end
    return false
end
