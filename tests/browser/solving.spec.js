import { readFileSync } from "node:fs";
import {
  alert,
  box,
  button,
  choose,
  clipboard,
  downloadedBy,
  expect,
  LONG_WORK,
  moves,
  open,
  paste,
  status,
  test,
  unfold,
} from "./support.js";

const contestInput = `100000\n${"6\n".repeat(99_998)}18 6\n`;

test("opens on a solved example, and answers as you type", async ({ page }) => {
  await open(page);
  await expect(status(page)).toHaveText(/Taro wins\s+Taro eats 4, leaving 5/);
  await box(page).selectText();
  await page.keyboard.type("17");
  await expect(status(page)).toHaveText(/Hanako wins\s+Every opening move loses/);
  await expect(status(page)).not.toContainText("Taro");
  await expect(moves(page)).toHaveCount(0);
  await button(page, "999,999,999").click();
  await expect(page.getByText("Read as 999999999 (1 box)")).toBeVisible();
});

test("changing the game swaps an example, but keeps what was typed", async ({ page }) => {
  await open(page);
  await choose(page, "Number game");
  await expect(status(page)).toContainText("Aman replaces 18 with 6");
  await expect(moves(page)).toHaveText([/18 with 6/, /18 with 9/]);
  await box(page).fill("2 3");
  await choose(page, "Potato game");
  await expect(box(page)).toHaveValue("2 3");
});

test("a text of several lines keeps them when it joins a sum", async ({ page }) => {
  await open(page, "game=number-game&position=2%0A18+6");
  await button(page, "+ Add another game").click();
  await expect(box(page)).toHaveValue("2\n18 6 | 3");
  await expect(page.locator("#reading")).toContainText("18, 6 | 3");
});

test("pages a vast list of moves", async ({ page }) => {
  await open(page, "game=kayles&position=10^100");
  await expect(moves(page)).toHaveCount(6);
  const first = await moves(page).first().textContent();
  await unfold(page, "winning moves");
  await button(page, "Next").click();
  await expect(page.getByText("7 to 56")).toBeVisible();
  await expect(moves(page).first()).not.toHaveText(first);
});

test("says how it read the text, and offers another reading", async ({ page }) => {
  await open(page, "game=number-game");
  await box(page).fill("Numbers\n2\n18 6");
  await expect(
    page.getByText("2 numbers; the first line is the count; skipped the title “Numbers”"),
  ).toBeVisible();
  await box(page).fill("2\n18\n6");
  await expect(alert(page)).toContainText("could be the count");
  await expect(status(page)).toHaveText("");
  await button(page, "Read the first as a count").click();
  await expect(status(page)).toContainText("AMAN wins");
  await button(page, "Read all as one list").click();
  await expect(status(page)).toContainText("JASBIR wins");
  await paste(page, "2\n18 6");
  await expect(status(page)).toContainText("AMAN wins");
});

test("an error gives its place, keeps the text, and keeps it text", async ({ page }) => {
  await open(page, "game=number-game");
  await box(page).fill("2\n18 <b>6</b>");
  await expect(alert(page)).toHaveText("Line 2, column 4: “<b>6</b>” is not a number.");
  await expect(box(page)).toHaveValue("2\n18 <b>6</b>");
});

test("a bad rule is told why, and can be mended in place", async ({ page }) => {
  await open(page, "game=octal:0.8&position=11");
  await expect(alert(page)).toContainText("from 0 to 7");
  await page.getByLabel("Octal code", { exact: true }).fill("0.07");
  await expect(page.getByText("Take 2 from anywhere in a row.")).toBeVisible();
  await expect(status(page)).toContainText("First player wins");
});

test("a paste of 100,000 numbers becomes a summary, and outlasts a reload", async ({ page }) => {
  await open(page, "game=number-game");
  await paste(page, contestInput);
  await expect(page.getByText("100,000 numbers; the first line is the count")).toBeVisible();
  await expect(status(page)).toContainText("Aman replaces 18 with 6 (the 99,999th number)");
  await expect(box(page)).toHaveValue("");
  await expect(page.getByText("too long for a link")).toBeVisible();
  await page.reload();
  await expect(status(page)).toContainText("99,999th");
});

test("takes a picked file and a dropped one, and refuses one too large", async ({ page }) => {
  await open(page, "game=number-game");
  const pick = (buffer) =>
    page.getByLabel("Open a file").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await pick(Buffer.from("\ufeffsize\r\n24\r\n45\r\n45\r\n24\r\n"));
  await expect(status(page)).toContainText("JASBIR wins");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["3 9 10"], "a.txt"));
    return transfer;
  });
  await box(page).dispatchEvent("drop", { dataTransfer });
  await expect(status(page)).toContainText("replaces 3 with 1");
  await pick(Buffer.alloc(32_000_001, " "));
  await expect(alert(page)).toContainText("32 MB");
  await expect(box(page)).toHaveValue("3 9 10");
});

test("several games give one winner a line", async ({ page }) => {
  await open(page, "game=number-game");
  await box(page).fill("3\n1\n6\n4\n24 45 45 24\n2\n18 6");
  await unfold(page, "Contest");
  await expect(page.locator("#winners")).toHaveValue(/AMAN/);
  await page.getByLabel("Word for “Jasbir wins”").fill("No");
  await button(page, "Copy").click();
  expect(await clipboard(page)).toBe("AMAN\nNo\nAMAN\n");
  await page.getByLabel("Open game").fill("2");
  await expect(status(page)).toHaveText(/JASBIR wins/);

  await paste(page, `2000\n${"1\n6\n".repeat(1999)}2\n6 6`);
  await expect(page.getByText("2,000 games", { exact: true })).toBeVisible();
  const saved = await downloadedBy(page, button(page, "Download"));
  expect(readFileSync(saved, "utf8")).toBe(`${"AMAN\n".repeat(1999)}No\n`);
});

test("long work shows progress, and can be stopped", async ({ page }) => {
  await open(page, new URLSearchParams(LONG_WORK));
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /0\.\d/);
  await button(page, "Stop").click();
  await expect(alert(page)).toContainText("Stopped");
  await expect(box(page)).toHaveValue(LONG_WORK.position);
  await expect.poll(() => page.workers().length).toBe(0);
  await box(page).fill("2");
  await expect(status(page)).toContainText("Second player wins");
});

test("newer input replaces older work, and no stale answer shows", async ({ page }) => {
  await open(page, "game=octal:0.007&position=3");
  await expect(status(page)).toContainText("First player wins");
  await box(page).fill(LONG_WORK.position);
  expect((await status(page).textContent()).trim()).toBe("");
  await expect(button(page, "Stop")).toBeVisible();
  const [busy] = page.workers();
  await Promise.all([busy.waitForEvent("close"), box(page).fill("2")]);
  await expect(status(page)).toContainText("Second player wins");
  await expect(button(page, "Stop")).toBeHidden();
});

test("a worker that runs out of memory is reported and replaced", async ({ page }) => {
  await open(page);
  await expect(page.getByText("No other move wins.")).toBeVisible();
  await page.workers()[0].evaluate(() => {
    TextEncoder.prototype.encodeInto = () => new Uint8Array(2 ** 52);
  });
  await box(page).fill("17");
  await expect(alert(page)).toContainText("broke down");
  await expect(box(page)).toHaveValue("17");
  await button(page, "Try again").click();
  await expect(status(page)).toContainText("Hanako wins");
});

test("a worker that dies in the middle of its work is reported and replaced", async ({ page }) => {
  await open(page);
  await expect(page.getByText("No other move wins.")).toBeVisible();
  await page.workers()[0].evaluate(() => {
    self.postMessage = () => {
      throw new Error("The worker died");
    };
  });
  await box(page).fill("17");
  await expect(alert(page)).toContainText("broke down");
  await button(page, "Try again").click();
  await expect(status(page)).toContainText("Hanako wins");
});

test("the link follows the state, and adds nothing to the history", async ({ page }) => {
  await open(page, "game=number-game&position=18+6");
  await expect(status(page)).toContainText("AMAN wins");
  const entries = await page.evaluate(() => history.length);
  await box(page).fill("2^3+1 7");
  await page.getByLabel("The last move loses").check();
  await expect(page).toHaveURL(/#game=number-game&position=2%5E3%2B1\+7&misere=1$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await expect(box(page)).toHaveValue("2^3+1 7");
  await page.evaluate(() => location.assign("#game=potato&position=5"));
  await expect(status(page)).toContainText("Hanako wins");
});
