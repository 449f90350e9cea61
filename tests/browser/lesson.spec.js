// The page in front of a class: what is in view, the first reason, and what a host hears.

import { pathToFileURL } from "node:url";
import {
  box,
  button,
  downloadedBy,
  expect,
  explain,
  host,
  open,
  script,
  status,
  test,
  unfold,
} from "./support.js";

const GAMES = [
  "potato",
  "number-game",
  "nim",
  "subtract:1,3,4",
  "kayles",
  "wythoff",
  "staircase",
  "take 1 to n/2",
];

for (const [width, height] of [
  [1366, 700],
  [360, 640],
]) {
  test(`at ${width} by ${height}, the verdict, the move, the turn and the board are in view`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const game of GAMES) {
      await open(page, new URLSearchParams({ game }));
      await expect(page.locator(".advice")).toBeInViewport({ ratio: 1 });
      const [question, answer] = await Promise.all(
        [box(page), page.locator(".result")].map((part) => part.boundingBox()),
      );
      expect(answer.x > question.x + question.width).toBe(width > 1000);
      await open(page, new URLSearchParams({ game, mode: "play" }));
      for (const part of [".headline", ".board"])
        await expect(page.locator(part), game).toBeInViewport({ ratio: 1 });
    }
  });
}

test("the projector view is the board and the turn, in large type", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 700 });
  await open(page, "game=nim&view=board");
  await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
  expect((await page.locator(".piece").first().boundingBox()).height).toBeGreaterThan(60);
  await expect(box(page)).toHaveCount(0);
  await button(page, "Take 1 from the 1st heap, leaving 2").click();
  await expect(status(page)).toContainText(/Your turn\s*The computer takes/);
  await button(page, "Close").click();
  await expect(page).not.toHaveURL(/view/);
});

test("the move is marked on the picture, and stated once", async ({ page }) => {
  const looks = () =>
    page
      .locator(".picture i")
      .evaluateAll((all) => all.map(({ className }) => className[0] ?? "o").join(""));
  for (const [hash, expected] of [
    ["position=9", "oooootttt"],
    ["game=kayles&position=5", "ootoo"],
    ["game=add+2;until+n>4&position=3", "oooaa"],
    ["position=6&answers=hidden", "oooooo"],
  ]) {
    await open(page, hash);
    await expect.poll(looks).toBe(expected);
  }
  await open(page, "game=nim&position=3+5+7");
  await expect(page.getByText("All 3 winning moves")).toBeVisible();
  await expect(page.getByText("1 from the 1st heap").filter({ visible: true })).toHaveCount(1);
});

test("the first reason is a child's", async ({ page }) => {
  await open(page);
  await unfold(page, "Why?");
  for (const [game, position, misere, reason] of [
    [
      "subtract:1-3",
      "13",
      false,
      "Leave a multiple of 4. Whatever they take, you take the rest of the 4.",
    ],
    ["subtract:1-3", "12", true, "Leave one more than a multiple of 4."],
    ["subtract:1,3,4", "100", false, "loses when dividing it by 7 leaves 0 or 2."],
    ["subtract:1,3,4", "100", true, "loses when dividing it by 7 leaves 1 or 3."],
    ["kayles", "7", false, "Whatever they do to one, you do to its twin."],
    ["kayles", "8", false, "loses only at 0."],
    ["nim", "1", true, "That is the last move, so it loses"],
    ["nim", "0", true, "cannot make the last one, and win"],
  ]) {
    await page
      .locator("last-move")
      .evaluate((node, settings) => Object.assign(node, settings), { game, position, misere });
    await expect(page.locator(".why")).toContainText(reason);
    await expect(page.locator(".why")).not.toContainText(/XOR|mex|Grundy/);
  }
});

test("the maths says how the move was found, also where a value rises", async ({ page }) => {
  await open(page, "game=nim&position=3+4+5");
  await explain(page);
  await expect(page.locator(".maths")).toContainText(
    "the 1st heap needs the value 3 XOR 2 = 1. That is below its own",
  );
  await open(page, "game=subtract:1-3&position=4+2");
  await explain(page);
  await expect(page.locator(".maths")).toContainText("0 XOR 2 = 2. That is above its own");
});

test("a move can be tried in a won position", async ({ page }) => {
  await open(page, "position=9");
  await unfold(page, "Why?");
  await button(page, "Eat 1, leaving 8").click();
  await expect(page.locator(".reply")).toContainText("Then Hanako eats 1, leaving 7");
  await button(page, "Eat 4, leaving 5").press("Enter");
  await expect(page.locator(".reply")).toContainText("That wins.");
});

test("a cell names its winning move, and a period is sought only where there can be one", async ({
  page,
}) => {
  await open(page, "game=nim");
  await unfold(page, "Pattern");
  await page.getByRole("gridcell", { name: /^15:/ }).click();
  await expect(page.getByText("A winning move: Take 15, leaving 0.")).toBeVisible();
  await expect(button(page, "Look for a period")).toHaveCount(0);
  await page.getByLabel("N and P labels").check();
  await expect(page.getByRole("gridcell").first()).toContainText("P");
});

test("a row of pins never wraps, an empty one goes, and a long code is folded", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "game=kayles&position=0+20&mode=play");
  await expect(page.locator(".pile")).toHaveCount(1);
  const [first, last] = await Promise.all(
    ["Pin 1", "Pin 20"].map((name) => button(page, name).boundingBox()),
  );
  expect(last.y).toBe(first.y);
  await open(page, `game=octal:0.${"15".repeat(20)}&position=5`);
  await expect(page.getByText("40 kinds of move")).toBeVisible();
  await expect(page.locator(".details")).toBeHidden();
});

test("the switch hides the answers in the saved file too, and theme is a link key", async ({
  page,
  site,
}) => {
  await page.goto(site.app);
  const saved = await downloadedBy(page, button(page, "Save for offline"));
  await page.goto(`${pathToFileURL(saved)}#theme=dark`);
  await page.getByLabel("Hide the answers").check();
  await expect(status(page)).toHaveText("Who wins?");
  await expect(page).toHaveURL(/answers=hidden&theme=dark/);
  for (const part of ["body", ".app"])
    await expect(page.locator(part)).toHaveCSS("background-color", "rgb(22, 25, 27)");
});

test("Share in mid-game offers the current position", async ({ page, site }) => {
  await page.goto(`${site.app}#game=nim&position=3+5&mode=play`);
  await page.getByLabel("Against").selectOption("A friend");
  await button(page, "Take 2 from the 2nd heap, leaving 3").click();
  await expect(page.getByRole("group", { name: "2nd heap: 3" })).toBeVisible();
  await button(page, "Share").click();
  await expect(page.locator("#link")).toHaveValue(/position=3\+3&mode=play$/);
  await page.getByLabel("Start from the current position").uncheck();
  await expect(page.locator("#link")).toHaveValue(/position=3\+5&mode=play$/);
});

test("a host's reload keeps each element's game, marks and opponent", async ({ page, site }) => {
  await host(
    page,
    site,
    script(site) +
      '<last-move game="nim" position="9" mode="play" answers="hidden"></last-move>'.repeat(2),
  );
  const [first, second] = [0, 1].map((place) => page.locator("last-move").nth(place));
  await second.getByLabel("Against").selectOption("A friend");
  await button(second, "Take 2, leaving 7").click();
  await unfold(second, "Pattern");
  await second.getByRole("gridcell", { name: "4: blank" }).first().click();
  await page.reload();
  await expect(status(second)).toContainText(/Player 2’s turn\s*Player 1 takes 2/);
  await expect(second.getByRole("gridcell", { name: "4: win" })).toBeVisible();
  await expect(status(first)).toContainText("Your turn");
  await button(second, "Take 7, leaving 0").click();
  await expect(status(second)).toContainText("Player 2 wins");
});

test("a host hears guesses, moves and failures, the same in any language", async ({
  page,
  site,
}) => {
  const listen = `<script>heard = []; for (const type of ["guess", "move", "failure"]) addEventListener(type, ({ detail }) => heard.push([type, detail]))</script>`;
  await host(
    page,
    site,
    `${listen}${script(site)}<last-move lang="es" game="nim" position="2" answers="hidden"></last-move>`,
  );
  await button(page, "El segundo").click();
  await button(page, "Jugar").click();
  await button(page, "Quita 1, dejando 1").click();
  await expect(status(page)).toContainText("La máquina gana");
  await box(page).fill("2 x");
  await page.getByRole("alert").waitFor();
  expect(await page.evaluate(() => heard)).toEqual([
    ["guess", { firstPlayerWins: false, right: false }],
    [
      "move",
      {
        player: "first",
        byComputer: false,
        play: { heap: 0, from: [2n], to: [[1n]] },
        keptWin: false,
      },
    ],
    [
      "move",
      {
        player: "second",
        byComputer: true,
        play: { heap: 0, from: [1n], to: [[0n]] },
        keptWin: true,
      },
    ],
    [
      "failure",
      { code: "bad-input", message: "Line 1, column 3: “x” is not a number.", line: 1, column: 3 },
    ],
  ]);
});
