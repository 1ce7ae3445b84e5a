import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures.ts";

test.describe.configure({ timeout: 900_000 });

/** A server that is down: the page's files load, and nothing else answers. */
async function switchApiOff(page: Page) {
  await page.route("**/api/**", (route) => route.abort());
}

const part = (page: Page, title: string) => page.getByRole("region", { name: title, exact: true });

async function answer(slide: Locator, text: string, verdict = "Right.") {
  const form = slide.locator("form");
  const box = form.getByRole("textbox");
  await expect(form).toBeVisible();
  if (await box.count()) await box.fill(text);
  else await form.getByText(text, { exact: true }).click();
  await form.getByRole("button", { name: "Check" }).click();
  await expect(form).toContainText(verdict);
}

async function choose(scope: Locator, group: string, option: string) {
  await scope.getByRole("radiogroup", { name: group }).getByText(option, { exact: true }).click();
}

async function finishLesson(page: Page) {
  await expect(page.getByText("Lesson complete")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: /^(Next:|All lessons)/ }).click();
}

/** Reads a trace as a student would: an addition is told from a doubling by its outline. */
async function readSecret(slide: Locator): Promise<string> {
  const levels = async (name: string) => {
    const outline = await slide.getByRole("img", { name }).locator("path").getAttribute("d");
    return [...(outline ?? "").matchAll(/V(\d)H/g)].map((match) => match[1]).join("");
  };
  const known = await levels("Trace of the known scalar");
  const shape = async (title: string) => {
    const { left, width } = await slide
      .getByTitle(title, { exact: true })
      .first()
      .evaluate(({ style }) => ({ left: style.left, width: style.width }));
    const cycles = (share: string) => Math.round((Number.parseFloat(share) * known.length) / 100);
    return known.slice(cycles(left), cycles(left) + cycles(width));
  };
  const [add, double] = [await shape("Add"), await shape("Double")];
  const secret = await levels("Trace of the secret scalar");
  const digits = secret.match(new RegExp(`(${double})?${add}|${double}`, "g")) ?? [];
  return digits.map((digit) => (digit === double ? "0" : "1")).join("");
}

/** Secret 1 has its long operations after these doublings. The public key gives the signs. */
async function readNaf(slide: Locator): Promise<string> {
  for (const digit of [4, 5, 6, 8]) {
    const button = slide.getByRole("button", { name: `Digit ${digit} is` });
    await button.click();
    await expect(button).toHaveAttribute("aria-pressed", `${digit !== 5}`);
  }
  const key = await slide.getByText("public key k·G is").locator("b").innerText();
  await expect(slide.locator("tbody tr")).toHaveCount(8);
  return slide.getByRole("row").filter({ hasText: key }).getByRole("cell").first().innerText();
}

/** Takes the guess that correlates better, bit after bit. */
async function correlate(slide: Locator): Promise<string> {
  let bits = "1";
  while (bits.length < 8) {
    const shown = await slide
      .getByText(/^Correlation/)
      .locator("b")
      .allInnerTexts();
    const [zero = 0, one = 0] = shown.map((text) => Number(text.replace("−", "-")));
    bits += one > zero ? "1" : "0";
    await slide.getByRole("button", { name: `The bit is ${bits.at(-1)}` }).click();
    await expect(slide).toContainText(`So far k = ${bits.padEnd(8, "?")}`);
  }
  return bits;
}

test("a student completes every lesson with the API switched off", async ({ page }) => {
  await switchApiOff(page);
  await page.goto("./#/learn");
  await page.getByRole("link", { name: "Digits of the scalar" }).click();

  await test.step("digits", async () => {
    const forms = part(page, "Every non-zero digit is an addition");
    await expect(forms).toBeVisible({ timeout: 240_000 });
    await forms.getByRole("textbox", { name: "k", exact: true }).fill("887");
    await expect(forms).toContainText("NAF 3 additions");
    await answer(forms, "3", "Not yet.");
    await answer(forms, "four", "is not a whole number");
    await answer(forms, "4");
    await answer(
      part(page, "τNAF does away with doubling"),
      "Moving on to the next digit is far cheaper",
    );
    await answer(part(page, "Squaring is a rotation"), "000 0101 1110");
    await page.reload();
    await expect(page.getByText("Right.", { exact: true })).toHaveCount(3, { timeout: 240_000 });
    await expect(forms.getByLabel("Your answer")).toHaveValue("4");
    await finishLesson(page);
  });

  await test.step("digit size", async () => {
    const serial = part(page, "Trade gates for cycles");
    await serial.getByRole("textbox", { name: "Digit size d" }).fill("55");
    await expect(serial).toContainText("go through in 3 cycles");
    await answer(serial, "55");
    const karatsuba = part(page, "Three products instead of four");
    await choose(karatsuba, "Levels of splitting", "6");
    await expect(karatsuba).toContainText("of 4 × 4 bits");
    await answer(karatsuba, "4");
    await finishLesson(page);
  });

  await test.step("more multipliers", async () => {
    const [graph, gain] = [
      part(page, "What must wait for what"),
      part(page, "Where the gain stops"),
    ];
    await choose(graph, "Formula", "Nine products");
    await expect(graph).toContainText("C = x·Z² + X·Z");
    await answer(graph, "3");
    await choose(gain, "Multipliers", "4");
    await expect(gain.getByText("Multiplier 3")).toBeVisible();
    await answer(gain, "4");
    await finishLesson(page);
  });

  await test.step("pipelining", async () => {
    const fed = part(page, "Keep the multiplier fed");
    await choose(fed, "Schedule", "Back to back");
    await expect(fed.locator("[data-chosen=true]")).toContainText("30");
    await answer(fed, "6");
    await answer(part(page, "Do not stop at the end of a step"), "Xs′");
    await finishLesson(page);
  });

  await test.step("trade-offs", async () => {
    const plane = part(page, "Best at what?");
    await choose(plane, "Minimise", "AT");
    await answer(
      plane,
      await plane
        .getByText(/^AT picks/)
        .locator("b")
        .innerText(),
    );

    const budget = part(page, "A budget beats a product");
    const deadline = Number(/at most ([\d.]+) µs/.exec(await budget.innerText())?.[1]);
    const [smallest] = (await budget.locator("tbody tr").allInnerTexts())
      .map((row) => row.replaceAll(",", "").split("\t"))
      .filter(([, , latency]) => Number(latency) <= deadline)
      .sort(([, one], [, other]) => Number(one) - Number(other));
    await answer(budget, smallest?.[0] ?? "");
    await finishLesson(page);
  });

  await test.step("timing and power leaks", async () => {
    const clock = part(page, "The clock tells on the key");
    await expect(clock).toContainText(/Ladder always [\d,]+ cycles/);
    await answer(clock, "Ladder", "Not yet.");
    await answer(clock, "NAF");
    const trace = part(page, "Read the key off a trace");
    await answer(trace, await readSecret(trace));
    await answer(part(page, "What a flat histogram does not prove"), "The ones in the products");
    const signed = part(page, "Read a NAF off the power");
    await answer(signed, await readNaf(signed));
    await answer(part(page, "Try that on the ladder"), "The shapes cannot tell");
    const plain = part(page, "Break the ladder by correlation");
    const key = await correlate(plain);
    await expect(plain).toContainText("This k gives the public key.");
    await answer(plain, key);
    const randomised = part(page, "Random Z stops that attack");
    await correlate(randomised);
    await expect(randomised).toContainText("This k does not give the public key.");
    await answer(randomised, "How many leading zeros it has");
    await finishLesson(page);
  });

  await test.step("checking a paper", async () => {
    const [printed, mended] = [part(page, "Run it as printed"), part(page, "Mend it")];
    await expect(printed).toContainText("not even on the curve");
    await answer(printed, "2");
    await choose(mended, "Carry", "U = X·Z");
    await choose(mended, "Between additions", "squared with Q");
    await expect(mended).toContainText("100 of 100");
    await answer(mended, "U = X·Z, squared with Q");
    await finishLesson(page);
  });

  await expect(page.getByText("Complete", { exact: true })).toHaveCount(7);

  await test.step("a teacher presents, and shares a state", async () => {
    const typeSize = () => page.locator("h1").evaluate((h1) => h1.getBoundingClientRect().height);
    const usual = await typeSize();
    await page.getByRole("button", { name: "Present" }).click();
    await page.getByRole("link", { name: "Pipelining" }).click();
    await choose(part(page, "Keep the multiplier fed"), "Schedule", "Side by side");
    expect(await typeSize()).toBeGreaterThan(1.3 * usual);
    await page.keyboard.press("ArrowRight");
    await expect(part(page, "Do not stop at the end of a step")).toBeVisible();
    await expect(part(page, "Keep the multiplier fed")).toBeHidden();

    await page.getByRole("button", { name: "Share", exact: true }).click();
    await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
    const link = await page.getByLabel("Link to this state").inputValue();
    expect(link).toMatch(/#\/learn\/pipelining\?schedule=ansari-45&part=2$/);
    await page.getByRole("button", { name: "Close" }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await page.keyboard.press("PageDown");
    await expect(page.locator("h1")).toContainText("5. Latency");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("navigation", { name: "Sections" })).toBeVisible();

    await page.goto(link);
    await expect(page.getByRole("radio", { name: "Side by side" })).toBeChecked();
  });
});

test("the stepper moves both ways, reschedules, and matches Verilator", { tag: "@slow" }, async ({
  page,
}) => {
  await page.goto("./#/learn/stepper?curve=toy-K-7&recoder=host&multipliers=1&k=5&step=0");
  const clock = page.getByRole("region", { name: "Position in the run" }).getByRole("status");
  const [units, registers] = [part(page, "Units"), part(page, "Registers")];
  await expect(clock).toContainText("Cycle 0 of", { timeout: 240_000 });
  // 5·G on this curve is (9, 5c).
  await expect(part(page, "Result")).toContainText("k·P = (9, 5c)");

  await page.getByRole("button", { name: "Forward" }).click();
  await expect(clock).toContainText("Cycle 1 of");
  await page.keyboard.press("End");
  await expect(part(page, "Points")).toContainText("Q = 5P");
  const total = async () => Number(/after (\d+)/.exec(await clock.innerText())?.[1]);
  const withOne = await total();
  await choose(page.locator("main"), "Multipliers", "3");
  await expect(units.getByText("Multiplier 2")).toBeVisible();
  expect(await total()).toBeLessThan(withOne);

  await choose(page.locator("main"), "Step by", "Digit");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(
    page.getByRole("list", { name: "τNAF digits of k" }).locator("li").last(),
  ).toHaveAttribute("aria-current", "true");
  await page.getByRole("button", { name: "Play" }).click();
  await expect(clock).toContainText("Done after");

  await expect(registers).toContainText("As the RTL holds them", { timeout: 240_000 });
  await page.getByRole("button", { name: "Check in Verilator" }).click();
  await expect(part(page, "Result")).toContainText(
    `The RTL gives the same point in ${await total()} cycles`,
    { timeout: 240_000 },
  );
  await expectAccessible(page);

  await page.getByLabel("Scalar k").fill("fff");
  await expect(page.getByText("The scalar is out of range")).toBeVisible();
  await page.getByRole("combobox", { name: "Curve" }).click();
  await page.getByRole("option", { name: "K-163", exact: true }).click();
  await expect(part(page, "Points")).toBeHidden();
  await expect(part(page, "Result")).toContainText("The reference agrees");
});

test("the console runs a link's code only when asked, and Stop ends it", { tag: "@slow" }, async ({
  page,
}) => {
  await switchApiOff(page);
  const code = "print('naf', core.recoding.naf(7))\nwhile True: pass";
  await page.goto(`./#/learn/console?${new URLSearchParams({ code })}`);
  await expect(page.getByText("This code came with the link")).toBeVisible();
  await expectAccessible(page);
  expect(page.workers()).toEqual([]);

  const [run, output] = [
    page.getByRole("button", { name: "Run", exact: true }),
    page.getByRole("log"),
  ];
  await run.click();
  await expect(output).toContainText("naf [-1, 0, 0, 1]", { timeout: 240_000 });
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(output).toContainText("Stopped.");
  await expect.poll(() => page.workers().length).toBe(0);

  await page.getByRole("button", { name: "Multiply a point" }).click();
  await run.click();
  await expect(output).toContainText("5·G = (9, 92)", { timeout: 240_000 });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByLabel("Python code").fill("print('line\\n' * 200)\ncurve.name + 1");
  await page.keyboard.press("Control+Enter");
  await expect(output.getByText("TypeError")).toBeInViewport({ ratio: 0.9 });
});
