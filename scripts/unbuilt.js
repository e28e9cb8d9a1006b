// Runs on the game server, which only warns about a missing script and would start an empty resource.
if (!LoadResourceFile(GetCurrentResourceName(), 'dist/server.js')) {
  console.error(
    'This folder is the source code and has not been built, so diving is off. ' +
      'Install the release zip instead, or run "npm ci" and "npm run build" in it and restart the resource.',
  );
}
