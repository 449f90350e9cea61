import { browserOptions } from "./scripts/tools.js";

export default {
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: browserOptions() },
};
