// A class in Java: a subject with a helper file, a lab, an assignment and its grades.

import { expect, type Page } from "@playwright/test";
import { auditJava, chooseJava, javaFile, plantByClick } from "./java";
import { confirm, editor, heading, press, write } from "./playing";
import { test as base, beAdmin, ownSite, post } from "./site";

const test = base.extend({ site: ownSite() });

const SUBJECT = `package school;

public class Marks {
    public static Result resultOf(int points) {
        if (points < 0) {
            throw new IllegalArgumentException("negative");
        }
        return points >= 50 ? Result.PASSED : Result.FAILED;
    }
}
`;
const HELPER = "package school;\n\npublic enum Result { PASSED, FAILED }\n";
const BOUNDARIES = `@Test
void boundaries() {
    assertThrows(IllegalArgumentException.class, () -> Marks.resultOf(-1));
    assertThrows(IllegalArgumentException.class, () -> Marks.resultOf(-9));
    assertEquals(Result.FAILED, Marks.resultOf(0));
    assertEquals(Result.FAILED, Marks.resultOf(49));
    assertEquals(Result.PASSED, Marks.resultOf(50));
    assertEquals(Result.PASSED, Marks.resultOf(90));
}
`;

const tab = (page: Page, name: string) => page.getByRole("tab", { name, exact: true }).click();
const sees = (page: Page, text: string | RegExp) =>
  expect(page.getByText(text).first()).toBeVisible();

test("a lab in Java ends in grades", async ({ visit, site }) => {
  const [olga, ana, ben] = [await visit(), await visit(), await visit()];
  await beAdmin(olga, site);

  await test.step("the library takes a class with a helper file", async () => {
    await olga.goto("/library");
    await chooseJava(olga);
    await olga.getByLabel("Java file").setInputFiles(javaFile("Marks.java", SUBJECT));
    await press(olga, "Check and add");
    await sees(olga, /cannot find symbol/);
    await olga.getByLabel("Helper files").setInputFiles(javaFile("Result.java", HELPER));
    await olga.getByText("Result.java", { exact: true }).click();
    await expect(editor(olga, "Text of Result.java")).toContainText("enum Result");
    await auditJava(olga, "java-library");
    await press(olga, "Check and add");
    await heading(olga, "Marks");
    await tab(olga, "Result.java");
    await sees(olga, "no mutant changes it");
    await auditJava(olga, "java-library-preview");
    await olga.getByRole("link", { name: "Host a battle" }).click();
    await expect(olga.getByRole("radio", { name: "Marks" })).toBeChecked();
    await press(olga, "Create the link");
    await expect(olga.getByRole("tab", { name: "Result.java" })).toBeVisible();
  });

  await olga.goto("/classes");
  await olga.getByLabel("Name of the class").fill("Testing in Java");
  await auditJava(olga, "java-classes");
  await press(olga, "Create the class");
  await heading(olga, "Testing in Java");
  const classPath = new URL(olga.url()).pathname;

  await test.step("students who have chosen no language get the class's", async () => {
    const { code } = await (await olga.request.get(`/api/v1${classPath}`)).json();
    for (const [name, page] of Object.entries({ Ana: ana, Ben: ben })) {
      await post(page, "/accounts", { name, email: `${name}@example.org`, password: "12345678" });
      await post(page, "/classes/join", { code });
      await page.goto("/");
      await sees(page, "A duel over real Java code.");
      await page.goto(classPath);
    }
  });

  await test.step("the lab offers Java's subjects, and is played by click and form", async () => {
    await tab(olga, "Lab");
    await heading(olga, "Present: 2 of 2");
    const subjects = olga.getByLabel("Subject", { exact: true });
    await expect(subjects.getByRole("option")).toHaveCount(13);
    await subjects.selectOption({ label: "Marks" });
    await press(olga, "Start for 2 students");
    for (const page of [ana, ben]) await heading(page, /attacks? first/);
    const anaStarts = await ana.getByRole("heading", { name: "Your attack." }).isVisible();
    const [attacker, defender] = anaStarts ? [ana, ben] : [ben, ana];
    await tab(defender, "Result.java");
    await sees(defender, "public enum Result");
    await auditJava(defender, "java-lab-helper");
    await plantByClick(attacker, "points < 0", "<", "==");
    await heading(defender, "Your defence.");
    await expect(defender.getByRole("tab", { name: "Subject", selected: true })).toBeVisible();
    await editor(defender, "points").fill("-1");
    await defender.getByLabel("What should happen").selectOption({ label: "throws" });
    await expect(editor(defender, "Your test")).toContainText(
      "assertThrows(IllegalArgumentException.class, () -> Marks.resultOf(-1));",
    );
    await auditJava(defender, "java-lab-form");
    await press(defender, "Submit the test");
    await heading(attacker, /^Killed$/);
    await sees(attacker, "The test expected an exception that the code did not throw.");
    await auditJava(attacker, "java-lab-verdict");
    await confirm(olga, "End the lab");
    await sees(ana, "Ended by the host");
  });

  await test.step("students write suites", async () => {
    await tab(olga, "Assignments");
    await olga.getByLabel("Name", { exact: true }).fill("Boundaries");
    await olga.getByLabel("Subject", { exact: true }).selectOption({ label: "Marks" });
    await press(olga, "Set the assignment");
    await sees(olga, "Up to 10 tests for Marks");
    for (const page of [ana, ben]) {
      await page.goto(classPath);
      await page.getByRole("link", { name: "Work on it" }).click();
      if (page === ana) await write(page, "Your test", BOUNDARIES);
      else await editor(page, "points").fill("90");
      await press(page, "Add to the suite");
      await heading(page, "Your suite: 1 of 10");
    }
    await auditJava(ana, "java-suite");
  });

  const list = `/api/v1${classPath}/assignments`;
  const [{ id }] = await (await olga.request.get(list)).json();
  await olga.request.patch(`${list}/${id}`, { data: { due_at: Date.now() - 1 } });
  await tab(olga, "Grades");
  await olga.getByRole("link", { name: "Ana", exact: true }).click();
  await sees(olga, /Killed: ([1-9]\d*) of \1 mutants\./);
  await olga.getByText("boundaries", { exact: true }).first().click();
  await auditJava(olga, "java-evidence");
  await ben.goto(classPath);
  await sees(ben, /Killed: ([1-9]\d*) of (?!\1 )\d+ mutants\./);
  await auditJava(ben, "java-student-grades");
  await olga.goto(`${classPath}?tab=settings`);
  await expect(olga.getByRole("radio", { name: "Java" })).toBeChecked();
  await auditJava(olga, "java-class-settings");
});
