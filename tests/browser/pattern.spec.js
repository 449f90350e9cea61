// The pattern on paper and as an exercise.

import { button, clipboard, expect, explain, open, test, unfold } from "./support.js";

const cells = (page) => page.getByRole("gridcell");

test("every column and every row is printed, dark on white", async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 900 });
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "game=dawsons-kayles");
  await page
    .locator("last-move")
    .evaluate((node) => node.style.setProperty("--last-move-text", "#eee"));
  await unfold(page, "Pattern");
  await page.getByRole("textbox", { name: "Up to" }).fill("500");
  await expect(cells(page)).toHaveCount(340);
  await page.emulateMedia({ media: "print" });
  await expect(cells(page)).toHaveCount(501);
  const { x, width } = await cells(page).nth(33).boundingBox();
  expect(x + width).toBeLessThanOrEqual(700);
  await expect(cells(page).nth(2)).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(cells(page).first()).toHaveCSS("color", "rgb(255, 255, 255)");
  await expect(cells(page).first()).toHaveCSS("background-color", "rgb(0, 0, 0)");
});

test("a blank table hides the period, and stays blank and marked when the rule changes", async ({
  page,
}) => {
  await open(page, "game=subtract:1,3,4");
  await unfold(page, "Pattern");
  await expect(page.getByRole("row").first().getByRole("gridcell")).toHaveCount(7);
  await page.getByLabel("Fill in the answers").uncheck();
  await expect(page.getByRole("row").first().getByRole("gridcell")).toHaveCount(10);
  await expect(cells(page)).toHaveCount(30);
  await cells(page).nth(3).click();
  await page.getByLabel("The last move loses").check();
  await page.getByLabel("Amounts to take").fill("1, 2");
  await expect(page.getByText("Take 1 or 2, last move loses")).toBeVisible();
  await expect(page.getByRole("gridcell", { name: /blank/ })).toHaveCount(29);
  await button(page, "Clear my marks").click();
  await expect(page.getByRole("gridcell", { name: /blank/ })).toHaveCount(30);
});

test("the page says that a period is underlined only where that can be seen", async ({ page }) => {
  await open(page, "game=kayles");
  await unfold(page, "Pattern");
  await expect(page.getByText("The first round is underlined")).toBeVisible();
  await expect(page.locator(".in-period")).toHaveCount(12);
  await page.getByLabel("Up to").fill("20");
  await expect(cells(page)).toHaveCount(21);
  await expect(page.getByText("underlined")).toHaveCount(0);
});

test("a CSV of a million rows is copied whole", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(site.app);
  await unfold(page, "Pattern");
  await page.getByLabel("Up to").fill("1000000");
  await page.getByRole("img").waitFor();
  await button(page, "Copy CSV").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const lines = (await clipboard(page)).trim().split(/\s+/);
  expect([lines.length, lines.at(-2)]).toEqual([1_000_002, "999999,W,2"]);
});

test("binary columns are whole, or show where they are cut", async ({ page }) => {
  await open(page, "game=nim&position=300+500+7");
  await explain(page);
  await expect(page.locator("tbody .binary")).toHaveText(["100101100", "111110100", "000000111"]);
  await open(page, "game=nim&position=2^20+2^20%2B5");
  await explain(page);
  await expect(page.locator("tbody .binary")).toHaveText(["…000000000000", "…000000000101"]);
});

test("a double tap makes one move", async ({ page }) => {
  await open(page, "game=nim&position=9&mode=play");
  await page.getByLabel("Against").selectOption("A friend");
  await button(page, "Take 1, leaving 8").dblclick({ delay: 60 });
  await button(page, "Take 3, leaving 5").click();
  await expect(page.getByRole("list", { name: "Moves so far" }).getByRole("listitem")).toHaveCount(
    2,
  );
});
