fx_version 'cerulean'
game 'gta5'
lua54 'yes'

description 'Lets d4rk_divegear use any inventory that community_bridge supports'
dependency 'community_bridge'
server_script 'server.lua'
