// One person, one record: slips on a shared computer, matches, merges, roles and refused mail.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { audit } from "./audit";
import { withMail } from "./mail";
import { heading, press } from "./playing";
import { beAdmin, PHONE, post } from "./site";

const test = withMail();

const ROSTER = `First name,Last name,ID number,Email address
Ana Maria,Lima,0041,ana@example.edu
Beatriz,Rocha,0042,nobody@example.edu
Rui,Costa,0043,
Teo,Alves Neto,0044,teo@example.edu
`;

const sees = (page: Page, text: string | RegExp) =>
  expect(page.getByText(text).first()).toBeVisible();

test("each student ends up as one person on their own roster row", async ({ visit, site }) => {
  const olga = await visit();
  await beAdmin(olga, site);
  const { id, code } = await post(olga, "/classes", { name: "Testing 102" });
  const path = `/classes/${id}`;
  const joinByCode = async (name: string, email: string, options = {}) => {
    const page = await visit(undefined, options);
    await post(page, "/accounts", { name, email, password: "12345678" });
    await post(page, "/classes/join", { code });
    return page;
  };
  const slip = async (name: string) =>
    (await post(olga, `${path}/invitations`)).find((slip) => slip.name === name).path;
  const ana = await joinByCode("Ana", "ana@example.edu", PHONE);
  await joinByCode("Beatriz", "bia@example.com");
  await joinByCode("Teo", "teo@example.com");

  await test.step("the owner accepts one of the matches that nothing proves", async () => {
    await olga.goto(path);
    const file = {
      name: "roster.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(`${ROSTER}Points,,,\n${ROSTER.split("\n")[1]}\n`),
    };
    await olga.getByLabel("Roster file").setInputFiles(file);
    await sees(olga, "3 rows may belong to accounts");
    await sees(olga, "Left out: not a student");
    await sees(olga, "Left out: repeats line 2");
    await olga.getByRole("checkbox", { name: /^Beatriz/ }).check();
    await audit(olga, "identity-preview");
    await press(olga, "Apply the roster");
    await heading(olga, "6 students");
  });

  await test.step("refused mail is shown as refused", async () => {
    await olga.getByLabel("Sign-in links").selectOption({ label: "Beatriz Rocha" });
    await press(olga, "Send by e-mail");
    await expect(olga.getByRole("dialog")).toContainText(/has not been sent.*No such mailbox/);
    await audit(olga, "identity-mail");
    await olga.reload();
    await sees(olga, /E-mail failed/);
    await audit(olga, "identity-people");
  });

  await test.step("a slip adds its row to the account that is signed in", async () => {
    await ana.goto(path);
    await sees(ana, "This account is not on the class's student list");
    await audit(ana, "identity-left-out-phone");
    await ana.goto(await slip("Ana Maria Lima"));
    await sees(ana, "This browser is signed in as Ana. Is that you?");
    await audit(ana, "identity-slip-phone");
    await press(ana, "Yes, add the class to the account of Ana");
    await heading(ana, "Testing 102");
    await expect(ana.getByText("is not on the class's student list")).toHaveCount(0);
  });

  await test.step("the next student at a computer gets his own account and a password", async () => {
    const rui = await visit("Someone");
    await rui.goto(await slip("Rui Costa"));
    await press(rui, "No, sign Someone out and sign in as Rui Costa");
    await heading(rui, "Testing 102");
    await slip("Rui Costa");
    await rui.reload();
    await sees(rui, "Olga made a new link that opens your account.");
    await audit(rui, "identity-told");
    await rui.getByRole("link", { name: /^Set a password/ }).click();
    await rui.getByLabel("New password").fill("his own words");
    await press(rui, "Set the password");
    const told = await rui.getByText("Your sign-in name is").first().innerText();
    await audit(rui, "identity-account");
    await press(rui, "Sign out");
    await expect(rui).toHaveURL("/");
    await rui.goto(`/account?next=${path}`);
    await rui.getByLabel("E-mail address or sign-in name").fill(/rui-\d+/.exec(told)[0]);
    await rui.getByLabel("Password").fill("his own words");
    await rui.getByLabel("Password").press("Enter");
    await heading(rui, "Testing 102");
  });

  await test.step("the grades say who is left out, and offer the merge", async () => {
    await olga.goto(`${path}?tab=grades`);
    await heading(olga, "1 student is left out of the grades file");
    await audit(olga, "identity-grades");
    await press(olga, "Merge…");
    await sees(olga, "The account of Teo gets the roster row");
    await audit(olga, "identity-merge");
    await press(olga, "Merge the two");
    await expect(olga.getByRole("link", { name: "Teo", exact: true })).toHaveCount(0);
    await expect(olga.getByText("left out of the grades file")).toHaveCount(0);
    const download = olga.waitForEvent("download");
    await olga.getByRole("link", { name: "Download grades" }).click();
    const lines = readFileSync(await (await download).path(), "utf8");
    expect(lines.match(/,00\d\d,/g)).toEqual([",0041,", ",0042,", ",0043,", ",0044,"]);
  });

  await test.step("a key press gives no class away, and the admin can take one back", async () => {
    await olga.goto(path);
    const role = olga.getByLabel("Role of Ana Maria Lima");
    await role.press("o");
    await heading(olga, "Change the role of Ana Maria Lima to Owner?");
    await audit(olga, "identity-role");
    await expect(olga.getByRole("button", { name: "Cancel" })).toBeFocused();
    await olga.keyboard.press("Enter");
    await expect(role).toHaveValue("student");
    await role.selectOption("owner");
    await press(olga, "Change the role");
    await expect(role).toHaveCount(0);
    await olga.goto("/admin");
    await olga.getByRole("link", { name: "Testing 102" }).click();
    await olga.getByLabel("Role of Olga").selectOption("owner");
    await press(olga, "Change the role");
    await expect(role).toHaveValue("assistant");
  });
});
