import { alert, box, button, choose, expect, open, showOptions, status, test } from "./support.js";

test("the first screen has at most 14 controls, and says who plays", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(site.app);
  await expect(status(page)).toContainText("Taro wins");
  const controls = page
    .locator("button, input, select, textarea, summary, a")
    .filter({ visible: true });
  expect(await controls.count()).toBeLessThanOrEqual(14);
  await expect(page.getByText("Taro and Hanako take turns, and Taro starts.")).toBeVisible();
});

test("an example is selected on focus, and the user's own text is not", async ({ page }) => {
  await open(page);
  await box(page).click();
  await page.keyboard.type("17");
  await expect(box(page)).toHaveValue("17");
  await box(page).blur();
  await box(page).click();
  await page.keyboard.type("0");
  await expect(box(page)).toHaveValue("170");
});

test("an example that arrives while the box has the focus is selected too", async ({ page }) => {
  await open(page);
  await expect(box(page)).toHaveValue("9");
  await box(page).click();
  await page.locator("last-move").evaluate((element) => element.setAttribute("game", "nim"));
  await expect(box(page)).not.toHaveValue("9");
  await page.keyboard.type("4 5");
  await expect(box(page)).toHaveValue("4 5");
});

test("an option appears when it applies, and all are one click away", async ({ page }) => {
  const [length, contest] = [
    page.getByLabel("Count the moves"),
    page.locator("summary", { hasText: "Contest" }),
  ];
  await open(page, "misere=1");
  await page.getByLabel("The last move loses").uncheck();
  await expect(length).toBeHidden();
  await box(page).fill("1..9");
  await expect(length).toBeVisible();
  await expect(contest).toBeHidden();
  await box(page).fill("2\n3 4");
  await expect(contest).toBeVisible();
  await showOptions(page);
  for (const name of [
    "Change this rule",
    "+ Add another game",
    "Projector view",
    "Save for offline",
    "6 9 13",
  ])
    await expect(button(page, name)).toBeVisible();
});

test("Back closes the list of games, and choosing one leaves no step behind", async ({
  page,
  site,
}) => {
  await page.goto(site.put("/before.html", "<h1>Before</h1>"));
  await page.goto(site.app);
  await box(page).fill("17");
  await button(page, /^Choose a game/).click();
  await page.reload();
  await expect(page.locator(".cards")).toBeVisible();
  await page.goBack();
  await expect(box(page)).toHaveValue("17");
  await choose(page, "Number game");
  await expect(page).toHaveURL(/game=number-game&position=17/);
  await page.goBack();
  await expect(page.getByRole("heading")).toHaveText("Before");
});

test("the language is kept for the next visit, unless a link names one", async ({ page, site }) => {
  await page.goto(site.app);
  await page.getByLabel("Language").selectOption("es");
  for (const [hash, language] of [
    ["", "es"],
    ["#lang=ja", "ja"],
  ]) {
    await page.goto("about:blank");
    await page.goto(site.app + hash);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  }
});

test("numbers as people type them are read, or asked about", async ({ page }) => {
  await open(page);
  await box(page).fill("1,00");
  await expect(alert(page)).toContainText("with a 0 missing");
  for (const range of ["１・・・１０", "1〜10"]) {
    await box(page).fill(range);
    await expect(page.locator("#reading")).toContainText("10 games");
  }
  await box(page).fill("7+2");
  await expect(page.locator(".reading")).toContainText(/Read as 9 .*“7\+2” was added up/s);
});

test("the Enter that confirms an input method's text plays no move", async ({ page }) => {
  await open(page, "position=1004&mode=play&against=friend");
  const amount = page.getByLabel("Eat", { exact: true });
  await amount.fill("４");
  await amount.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await amount.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await amount.fill("１６");
  await amount.press("Enter");
  await expect(page.locator(".history li")).toHaveText([/eats 16/]);
});

test("a small box reads a number as the position's box does", async ({ page }) => {
  await open(page, "game=take+1+to+3&position=1..20&length=1");
  await page.getByLabel("Length", { exact: true }).fill("２");
  await expect(page.locator("tbody .of-position")).toHaveText(["4"]);
  await page.getByLabel("Open game").fill("1e1");
  await expect(page.locator(".verdict [role=status]")).toContainText("leaving 8");
});

test("a least number above the greatest is refused, however it is written", async ({ page }) => {
  await open(page, "sheet=1:4:1:1,000:50");
  await expect(alert(page)).toContainText("choose from 1,000");
  await open(page, "game=nim&format=N+N*n&position=1+5");
  await page.getByLabel("Numbers from").fill("1,000");
  await expect(alert(page)).toContainText("choose from 1,000");
  await page.getByLabel("Numbers up to").fill("1.000");
  await button(page, "Make a random input").click();
  await expect(box(page)).toHaveValue(/^\d+(\s+1000)+\s*$/);
});
