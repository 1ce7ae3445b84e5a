import { expect, test } from "./fixtures";

test("Escape loses no typed curve or formula, and a formula is checked on every curve", async ({
  page,
}) => {
  await page.goto("#/?curve=toy-K-13,toy-K-7&algorithm=ladder,tnaf");
  const editor = page.getByRole("dialog");
  for (const what of ["curve", "formula"]) {
    const name = editor.getByLabel("Name", { exact: true });
    await page.getByRole("button", { name: `Your own ${what}` }).click();
    await name.fill("typed");
    await page.keyboard.press("Escape");
    await expect(editor).toBeHidden();
    await page.getByRole("button", { name: `Your own ${what}` }).click();
    await expect(name).toHaveValue("typed");
    await editor.getByRole("button", { name: "Undo my changes" }).click();
    await expect(name).toHaveValue(/^my/);
    await editor.getByRole("button", { name: "Redo my changes" }).click();
    await expect(name).toHaveValue("typed");
    await page.keyboard.press("Escape");
  }

  await page.getByRole("button", { name: "Your own formula" }).click();
  await expect(
    editor.getByText("It agrees with the reference on toy-K-13, toy-K-7."),
  ).toBeVisible();
  await editor.getByRole("button", { name: "Plot this formula" }).click();
  await page.getByRole("button", { name: "Edit your formula" }).click();
  await editor.getByRole("button", { name: "Remove it" }).click();
  await expect(page).not.toHaveURL(/formula=/);
  await expect(page).toHaveURL(/algorithm=ladder(,|%2C)tnaf/);

  // a is 0 on toy-K-13, and 1 on toy-K-7.
  await page.goto("#/?curve=toy-K-13,toy-K-7&algorithm=tnaf");
  await page.getByRole("button", { name: "Your own formula" }).click();
  const program = editor.getByLabel("Addition", { exact: true });
  await program.fill((await program.inputValue()).replace("(A + a*C)", "A"));
  await expect(editor.getByRole("alert")).toContainText("but not on toy-K-7");
  await expect(editor.getByRole("button", { name: "Plot this formula" })).toBeDisabled();
});

test("a console example shelves the code that it replaces", { tag: "@slow" }, async ({ page }) => {
  await page.goto("#/learn/console");
  const code = page.getByLabel("Python code");
  for (const typed of ["print(1)", "print(2)"]) {
    await code.fill(typed);
    await page.getByRole("button", { name: "Compare designs" }).click();
    await expect(code).not.toHaveValue(typed);
  }
  await page.reload();
  await page.getByRole("button", { name: "Your code 1" }).click();
  await expect(code).toHaveValue("print(1)");
  await expect(page.getByText("This code came with the link")).toBeHidden();
});
