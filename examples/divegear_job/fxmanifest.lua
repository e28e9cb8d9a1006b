fx_version 'cerulean'
game 'gta5'
lua54 'yes'

description 'A dive shop that rents out gear, and salvage to find and sell'
shared_scripts { 'config.lua', 'prices.lua' }
client_script 'client.lua'
server_scripts { 'framework.lua', 'server.lua', 'guide.lua' }
