fx_version 'cerulean'
game 'gta5'
node_version '22'

name 'd4rk_divegear'
description 'Scuba gear for roleplay servers'
version '2.1.0'
license 'GPL-3.0-or-later'

-- No inventory is named: restarting it would stop this resource with divers under water.
dependencies { '/onesync', '/server:10731' }

server_scripts { 'scripts/unbuilt.js', 'dist/server.js' }
client_script 'dist/client.js'

ui_page 'dist/nui/index.html'
files { 'dist/nui/*', 'dist/nui/**/*' }
