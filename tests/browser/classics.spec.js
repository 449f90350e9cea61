// Each classic game's own reason and board.

import { alert, button, expect, explain, open, status, test } from "./support.js";

test("each gives its own reason, in the position's numbers", async ({ page }) => {
  await open(page);
  await explain(page);
  for (const [game, position, misere, reason] of [
    ["wythoff", "100 50", false, "the safe pair with that difference is (80, 130)"],
    [
      "fibonacci-nim",
      "(31, 18)",
      false,
      "31 = 2 + 8 + 21. The smallest term is 2, which is within the limit of 18",
    ],
    ["euclid", "15 24", false, "24 ÷ 15 = 1.600… < φ"],
    ["staircase", "3 2 1 4", false, "They hold 3 and 1, with a nim-sum of 2"],
    ["moore:2", "1 2 3", false, "2 in the column of 2 and 2 in the column of 1."],
    ["lasker", "7", false, "swaps with 8"],
    ["kayles", "12 4 1", true, "just one of size 12 and an even number of size 4 or 1"],
  ]) {
    await page
      .locator("last-move")
      .evaluate((node, settings) => Object.assign(node, settings), { game, position, misere });
    await expect(page.locator(".why")).toContainText(reason);
  }
});

test("a queen goes to the corner", async ({ page }) => {
  await open(page, "game=wythoff&position=3+4&mode=play");
  await expect(page.locator(".square")).toHaveCount(20);
  await button(page, "Take 2 from both, leaving (1, 2)").click();
  await button(page, /leaving \(0, 0\)/).click();
  await expect(status(page)).toContainText("You win");
});

test("coins go down the steps, by touch or by typing", async ({ page }) => {
  await open(page, "game=staircase&position=3+2+1+4&mode=play");
  await button(page, "Move 2 from step 4 down to step 3").click();
  await expect(page.getByRole("listitem").first()).toHaveText(
    "You move 2 from step 4 down to step 3",
  );
  await open(page, "game=staircase&position=100+7&mode=play");
  await page.getByLabel("Coins", { exact: true }).fill("100");
  await page.getByLabel("From step").fill("2");
  await button(page, "Move").click();
  await expect(alert(page)).toHaveText("100 is more than the 7 there.");
  await page.getByLabel("From step").fill("1");
  await button(page, "Move").click();
  await expect(page.getByRole("listitem").first()).toHaveText(
    "You move 100 from step 1 off the stairs",
  );
});

test("Fibonacci Nim shows its limit, and holds to it", async ({ page }) => {
  await open(page, "game=fibonacci-nim&position=(10,3)&mode=play");
  await page.getByLabel("Against").selectOption("A friend");
  await button(page, "take 4").click();
  await expect(alert(page)).toHaveText("This move may take at most 3.");
  await button(page, "Take 1, leaving 9").click();
  await expect(page.getByText("take up to 2")).toBeVisible();
});

test("one move of Moore's Nim touches several heaps", async ({ page }) => {
  await open(page, "game=moore:2&position=1+2+3&mode=play");
  for (const pick of ["1 from the 1st", "1 from the 2nd", "2 from the 3rd"])
    await button(page, `Pick ${pick} heap`).click();
  await button(page, "Take 4").click();
  await expect(alert(page)).toContainText("at most 2");
  await button(page, "Pick 1 from the 1st heap").click();
  await button(page, "Take 3").click();
  await expect(page.getByRole("listitem").first()).toHaveText(
    "You take 1 from the 2nd heap and 2 from the 3rd heap, leaving (1, 1, 1)",
  );
});

test("a million steps are solved, explained and playable", async ({ page }) => {
  await open(page, "game=staircase&mode=play");
  await page
    .locator("last-move")
    .evaluate((node) => Object.assign(node, { position: `${"4 4 ".repeat(499_999)}5 0` }));
  await button(page, "Hint").click();
  await expect(page.getByText("Hint: Move 1 from step 2 down to step 1.")).toBeVisible();
  await button(page, "Solve").click();
  await expect(page.getByText("500,000 winning moves")).toBeVisible();
});
