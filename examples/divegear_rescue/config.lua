-- Copy this folder into resources/, and add "ensure divegear_rescue" to server.cfg. All that you may want to change is here.
Config = {
    -- Who is told, while on duty: by a job's name, or by its type on Qbox and QBCore.
    jobs = { 'ambulance', 'police', 'ems', 'leo' },

    -- Only a diver who lies at least this deep is reported, in metres.
    leastDepth = 2,

    -- Nobody is told of the same diver again for this long. Their blip and the arrow still show.
    quietMinutes = 5,

    label = 'Diver in trouble',
    -- %d becomes the depth.
    notice = 'A diver is down, %d m deep. Your map and your dive gauge show where.',
}
