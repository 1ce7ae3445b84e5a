import { gzipSync } from "node:zlib";
import { expect, expectAccessible, test } from "./fixtures";
import { expectPlotted, panel, paretoPlot } from "./support/explorer";

test("the first screen plots estimates and published designs, with little script and no Python", async ({
  page,
}) => {
  const scripts: Promise<Buffer>[] = [];
  const python: string[] = [];
  page.on("response", (response) => {
    if (/pyodide|worker/.test(response.url())) python.push(response.url());
    else if (response.url().endsWith(".js")) scripts.push(response.body());
  });
  await page.goto("");
  await expectPlotted(page, 32, 0);
  await expect(paretoPlot(page).locator("canvas")).toBeInViewport();
  await expect(page.getByRole("button", { name: "Run 32 designs" })).toBeInViewport({ ratio: 1 });
  await expect(page.getByText(/^Published, vendor tools/).first()).toBeVisible();
  await expect(
    page.getByRole("navigation", { name: "Starting questions" }).getByRole("link"),
  ).toHaveCount(7);

  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThan(500_000);
  expect(python).toEqual([]);
  await expectAccessible(page);
});

test("the form works while Python loads, and says so when it cannot load", async ({
  page,
  context,
}) => {
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await context.route("**/pyodide.mjs", (route) => released.then(() => route.abort()));
  await page.goto("");
  await page.getByRole("textbox", { name: "Digit size" }).fill("8..4");
  await expect(page.getByText("8..4 runs backwards. Write 4..8.")).toBeVisible();
  await page.getByRole("textbox", { name: "Digit size" }).fill("4..8");
  await expect(page.getByText("Estimating in this browser…")).toBeVisible();
  await expect(page.getByRole("button", { name: "Run 40 designs" })).toBeEnabled();
  await expectPlotted(page, 32, 0);

  release();
  await expect(page.getByRole("alert").filter({ hasText: "Python did not load" })).toBeVisible();
});

test("estimates follow the controls, and a run shows progress and can be cancelled", {
  tag: "@slow",
}, async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "The fastest under 15,000 LUTs?" }).click();
  await expectPlotted(page, 48, 0);
  await expect(panel(page, "Best within a budget").getByLabel(/^Area budget/)).toHaveValue("15000");

  await page.goto("#/?curve=toy-K-11&multipliers=1..4&digit_size=1..11");
  await expectPlotted(page, 44, 0);
  await page.getByRole("button", { name: "Run 44 designs" }).click();
  await expect(page.getByRole("progressbar", { name: "Designs finished" })).toBeVisible();
  await expect(page.getByText(/[1-9]\d* of 44 designs measured.* about .+ left/)).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText(/of 44 designs measured · \d+ cancelled/)).toBeVisible();
  await expect(paretoPlot(page)).toHaveAccessibleName(/44 designs, [1-9]\d* measured/);
  await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
});

test("the page catches up when the event stream drops", { tag: "@slow" }, async ({ page }) => {
  let streams = 0;
  await page.route("**/api/v1/sweeps/*/events", (route) => {
    streams += 1;
    return route.fulfill({
      contentType: "text/event-stream",
      body: "event: progress\ndata: {}\n\n",
    });
  });
  await page.goto("#/?curve=toy-K-5-a0&multipliers=5&digit_size=2,3");
  await page.getByRole("button", { name: "Run 2 designs" }).click();
  await expect(paretoPlot(page)).toHaveAccessibleName(/2 designs, 2 measured/);
  expect(streams).toBeGreaterThan(0);
});
