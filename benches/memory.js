// The memory of the page's whole process, over a long day's use and with a million numbers.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { contestText } from "./inputs.js";
import { head, row } from "./report.js";

/** Runs in the page: a solve, an error, and work that is stopped, again and again. */
async function use(rounds) {
  const element = document.querySelector("last-move");
  const shown = async (state, selector) => {
    Object.assign(element, state);
    do await new Promise((resolve) => setTimeout(resolve));
    while (!element.shadowRoot.querySelector(selector));
  };
  for (let round = 1; round <= rounds; round++) {
    await shown({ game: "octal:0.007", position: `${round % 500} 9` }, ".headline");
    await shown({ position: `${round} x` }, "[role=alert]");
    await shown({ position: "150000" }, ".figures");
    element.controller.stop();
  }
  await shown({ game: "number-game", position: "6" }, ".headline");
}

export async function measure(browser) {
  const system = await browser.newBrowserCDPSession();
  const page = await browser.newPage();
  await page.goto(`${pathToFileURL("dist/index.html")}#game=number-game`);
  const megabytes = async (field) => {
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    const { id } = renderers.reduce((a, b) => (a.cpuTime > b.cpuTime ? a : b));
    return Math.round(
      readFileSync(`/proc/${id}/status`, "utf8").match(`${field}:\\s*(\\d+)`)[1] * 0.001024,
    );
  };
  const settled = async () => {
    // Chromium gives a busy worker two seconds before it ends it.
    await page.waitForTimeout(4000);
    await page.requestGC();
    return megabytes("VmRSS");
  };

  head("The page's process", "Memory");
  row("Just opened", `${await settled()} MB`);
  writeFileSync("build/million.txt", contestText(1e6));
  await page.getByLabel("Open a file").setInputFiles("build/million.txt");
  await page.getByText("1,000,000 numbers").waitFor();
  await page.locator(".headline").waitFor();
  await settled();
  row("Peak with a file of 1,000,000 numbers", `${await megabytes("VmHWM")} MB`);
  for (const [rounds, total] of [
    [100, "100"],
    [400, "500"],
    [500, "1,000"],
  ]) {
    await page.evaluate(use, rounds);
    row(`After ${total} each of solves, errors and stops`, `${await settled()} MB`);
  }
  await page.close();
}
