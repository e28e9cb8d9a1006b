fx_version 'cerulean'
game 'gta5'
lua54 'yes'

description 'Shows the notices of d4rk_divegear in the chat'
client_script 'client.lua'
