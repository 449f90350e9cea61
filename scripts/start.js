// Builds the page and serves it on this machine.

import "./build.js";

const { preview } = await import("vite");
const port = Number(process.env.PORT ?? 8080);
const server = await preview({ configFile: false, appType: "mpa", preview: { port } });
server.printUrls();
