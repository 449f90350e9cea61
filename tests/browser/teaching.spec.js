import { readFileSync } from "node:fs";
import {
  alert,
  box,
  button,
  clipboard,
  downloadedBy,
  expect,
  explain,
  moves,
  open,
  status,
  test,
  unfold,
} from "./support.js";

const history = (page) => page.getByRole("list", { name: "Moves so far" }).getByRole("listitem");

test("in a lost position, any move gets the reply that beats it", async ({ page }) => {
  await open(page, "game=potato&position=5");
  await explain(page);
  await expect(page.getByText("5 mod 5 = 0")).toBeVisible();
  await button(page, "Eat 1, leaving 4").click();
  await expect(
    page.getByText("Taro eats 1, leaving 4. Then Hanako eats 4, leaving 0"),
  ).toBeVisible();
});

test("a searched misère position gives its own reason", async ({ page }) => {
  await open(page, "game=octal:0.777&position=2&misere=1");
  await explain(page);
  await expect(page.locator(".maths li")).toHaveText([
    "Take 1, leaving 1: wins",
    "Take 2, leaving 0: loses",
  ]);
  await expect(page.getByText("XOR")).toHaveCount(0);
});

test("the table goes out as CSV, with or without its answers", async ({ page }) => {
  await open(page);
  await unfold(page, "Pattern");
  await page.getByLabel("Up to").fill("2");
  await expect(page.getByRole("gridcell")).toHaveCount(3);
  await button(page, "Copy CSV").click();
  expect((await clipboard(page)).trim().split(/\s+/)).toEqual([
    "heap,outcome,value",
    "0,L,0",
    "1,W,1",
    "2,L,0",
  ]);
  await page.getByLabel("Fill in the answers").uncheck();
  const saved = await downloadedBy(page, button(page, "Download CSV"));
  expect(readFileSync(saved, "utf8")).toBe("heap,outcome\r\n0,\r\n1,\r\n2,\r\n");
});

test("a long table is a plot, with the grid around the chosen heap", async ({ page }) => {
  await open(page, "game=grundy");
  await unfold(page, "Pattern");
  await page.getByLabel("Up to").fill("100,000");
  await expect(
    page.getByRole("img", { name: /Values from 0 to \d+, for heaps up to 100,000/ }),
  ).toBeVisible();
  await page.getByLabel("Go to heap").fill("1222");
  await expect(page.getByRole("gridcell", { selected: true })).toHaveAccessibleName(
    "1222: loss, value 0",
  );
  await expect(page.getByRole("gridcell")).toHaveCount(100);
  await page.getByRole("textbox", { name: "Up to" }).fill("1000001");
  await expect(alert(page)).toHaveText("A table can go up to 1,000,000.");
});

test("a long period is proved on request", async ({ page }) => {
  await open(page, "game=octal:0.127");
  await unfold(page, "Pattern");
  await button(page, "Look for a period").click();
  await expect(page.getByText("from 46,578 on, the pattern repeats with period 4")).toBeVisible();
});

test("hidden answers stay out of the page until the pupil asks", async ({ page }) => {
  await open(page, "game=potato&position=9&answers=hidden");
  await unfold(page, "Why?");
  await unfold(page, "Pattern");
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName("0: blank");
  await expect(status(page)).toHaveText("Who wins?");
  expect(await page.locator(".app").textContent()).not.toMatch(/Taro wins|eats 4|mod 5|period/);
  await button(page, "Hanako").click();
  await expect(status(page)).toHaveText(/Taro wins\s+Not what you guessed/);
  await expect(moves(page)).toHaveCount(0);
  await button(page, "Show the answer").click();
  await expect(status(page)).toContainText("Taro eats 4");
  await box(page).fill("10");
  await expect(status(page)).toHaveText("Who wins?");
});

test("after a loss, the move that gave the win away can be retried", async ({ page }) => {
  await open(page, "game=subtract:1-2&position=4&mode=play");
  await button(page, "Take 2, leaving 2").click();
  await expect(status(page)).toContainText("The computer wins");
  await expect(history(page)).toHaveText([
    "You take 2, leaving 2",
    "The computer takes 2, leaving 0",
  ]);
  await expect(page.getByText("Move 1 gave the win away")).toBeVisible();
  await button(page, "Retry from there").click();
  await button(page, "Hint").click();
  await expect(page.getByText("Hint: Take 1, leaving 3.")).toBeVisible();
  await page.getByLabel("Mark winning moves").check();
  await expect(page.getByRole("button", { name: /\(wins\)/ })).toHaveAccessibleName(/^Take 1,/);
});

test("an illegal move is told why", async ({ page }) => {
  await open(page, "game=potato&position=9&mode=play");
  await button(page, "eat 3").click();
  await expect(alert(page)).toContainText("cannot take 3. A move eats");
  await open(page, "game=grundy&position=8&mode=play");
  await button(page, "Split into 4 and 4").click();
  await expect(alert(page)).toHaveText("The two heaps must differ in size.");
});

test("two friends play pins and tiles, and can undo and restart", async ({ page }) => {
  await open(page, "game=kayles|number-game&position=7|18&mode=play");
  await page.getByLabel("Against").selectOption("A friend");
  await page.getByLabel("Who starts").selectOption("Player 2");
  await button(page, "Pin 5").click();
  await button(page, "Pin 6").click();
  await button(page, "Take 2").click();
  await expect(status(page)).toContainText("Player 1’s turn");
  await button(page, /Replace 18 with 9/).click();
  await expect(history(page)).toHaveText([
    /Player 2 takes 2 .* leaving 4 and 1/,
    /Player 1 replaces 18 with 9/,
  ]);
  await button(page, "Undo").click();
  await expect(history(page)).toHaveCount(1);
  await button(page, "Restart").click();
  await expect(history(page)).toHaveCount(0);
  await button(page, "New position").click();
  await expect(page).toHaveURL(/position=\d+\+%7C\+\d+/);
});

test("a large position takes a typed move, and the computer can start", async ({ page }) => {
  await open(page, "game=potato&position=1004&mode=play");
  await page.getByLabel("Who starts").selectOption("The computer");
  await expect(status(page)).toHaveText(/Your turn\s+The computer eats 4, leaving 1000/);
  const amount = page.getByLabel("Eat", { exact: true });
  await amount.fill("1024");
  await amount.press("Enter");
  await expect(alert(page)).toHaveText("1024 is more than the 1000 there.");
  await expect(amount).toHaveValue("1024");
  await amount.fill("4^4");
  await amount.press("Enter");
  await expect(history(page)).toHaveCount(3);
  await button(page, "Undo").click();
  await expect(history(page)).toHaveCount(1);
});

test("a proof of millions of values shows its progress, and can be stopped and taken up again", async ({
  page,
}) => {
  await open(page, "game=octal:0.376");
  await unfold(page, "Pattern");
  await button(page, "Look for a period").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /0\.\d/);
  await button(page, "Stop").click();
  await button(page, "Try again").click();
  await expect(page.getByText("from 2,268,248 on, the pattern repeats with period 4")).toBeVisible({
    timeout: 70_000,
  });
});

test("a section stays open if the page is drawn again just as it is clicked", async ({ page }) => {
  await open(page);
  await page.locator("summary", { hasText: "Pattern" }).evaluate((summary) => {
    summary.click();
    summary.getRootNode().host.position = "12";
  });
  await expect(page.getByLabel("Up to")).toBeVisible();
});
