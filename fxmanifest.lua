fx_version 'cerulean'
game 'gta5'
node_version '22'

name 'd4rk_divegear'
description 'Scuba gear for servers that run ox_inventory'
version '1.0.0'
license 'GPL-3.0-or-later'

-- ox_inventory and ox_lib are not named: restarting one would stop this resource with divers under water.
dependencies { '/onesync', '/server:10731' }

server_scripts { 'scripts/unbuilt.js', 'dist/server.js' }
client_script 'dist/client.js'

ui_page 'dist/nui/index.html'
files { 'dist/nui/**/*' }
