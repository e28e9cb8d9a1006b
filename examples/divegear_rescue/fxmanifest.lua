fx_version 'cerulean'
game 'gta5'
lua54 'yes'

description 'Tells medics and police of a diver who is downed under water, and guides them there'
shared_script 'config.lua'
client_script 'client.lua'
server_scripts { 'jobs.lua', 'server.lua' }
