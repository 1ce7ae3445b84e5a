import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";

/** Two designs that build in seconds. Specs that share them share their results. */
export const TOYS = { curve: "toy-K-7", algorithm: "tnaf", multipliers: "1,2", digit_size: "3" };

export function panel(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

export function paretoPlot(page: Page): Locator {
  return page.getByRole("img", { name: /^Latency against area/ });
}

export function rows(page: Page): Locator {
  return panel(page, "Table of designs").locator("tbody tr");
}

export async function expectPlotted(page: Page, designs: number, measured: number) {
  const counts = `${designs.toLocaleString("en-US")} designs?, ${measured} measured`;
  await expect(paretoPlot(page)).toHaveAccessibleName(new RegExp(`: ${counts}`), {
    timeout: 300_000,
  });
}

export async function choose(page: Page, field: string, option: string) {
  await page.getByRole("combobox", { name: field, exact: true }).focus();
  await page.keyboard.press("ArrowDown");
  await page
    .getByRole("option")
    .filter({ has: page.getByText(option, { exact: true }) })
    .click();
  await page.keyboard.press("Escape");
}

/** Has the server measure a space, then opens it: for specs about what comes after Run. */
export async function openMeasured(page: Page, space: Record<string, string> = TOYS) {
  const { id } = await (await page.request.post("api/v1/sweeps", { data: space })).json();
  const status = async () => (await (await page.request.get(`api/v1/sweeps/${id}`)).json()).status;
  await expect.poll(status, { timeout: 300_000 }).toBe("done");
  await page.goto(`#/?sweep=${id}`);
  await expect(paretoPlot(page)).toBeVisible();
  return id as string;
}

export async function download(page: Page, button: Locator) {
  const [file] = await Promise.all([
    page.waitForEvent("download", { timeout: 300_000 }),
    button.click(),
  ]);
  const path = await file.path();
  return { name: file.suggestedFilename(), path, content: await readFile(path) };
}

export async function shareLink(page: Page): Promise<string> {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const link = page.getByLabel("Link to these results");
  await expect(link).toHaveValue(/#\/s\/[\w-]+$/);
  const address = await link.inputValue();
  await page.keyboard.press("Escape");
  return address;
}
