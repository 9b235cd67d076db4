// Writing Java tests: by form, from templates, and with completion.

import { expect } from "@playwright/test";
import { callable, formFor, writeTest } from "../src/editor/form/formToCode";
import { java } from "../src/editor/languages/java";
import type { CreatedGame, PublicApi, SubjectEntry } from "../src/net/protocol";
import { auditJava, JAVA_SUBJECT } from "./java";
import { duel, editor, press, write } from "./playing";
import { post, test } from "./site";

test("the form goes on after an exception, and checks a changed array", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  const call = (number: number) => bob.getByRole("group", { name: `Call ${number}` });
  await duel(ada, bob, { subject: "java_lift" });
  await call(1).getByLabel("Method").selectOption("lift.enter");
  await call(1).getByLabel("waiting").fill("-1");
  await call(1).getByLabel("What should happen").selectOption({ label: "throws" });
  await press(bob, "Add a call");
  await call(2).getByLabel("Method").selectOption("lift.getRiders");
  await call(2).getByLabel("Expected result").fill("0");
  await press(bob, "Try");
  await expect(bob.getByText("passes on the subject, and makes 3 of 12")).toBeVisible();
  await auditJava(bob, "java-form-methods");

  await duel(ada, bob, { subject: "java_bubble_sort" });
  await editor(bob, "Expected result").fill("2");
  await editor(bob, "then values is").fill("1, 2, 3");
  await press(bob, "Try");
  await expect(bob.getByText("passes on the subject, and makes 1 of 12")).toBeVisible();
  await auditJava(bob, "java-form-array");

  await duel(ada, bob, { subject: "java_binary_search" });
  await bob.getByLabel("check the arguments afterwards").check();
  await expect(editor(bob, "Your test")).toContainText("assertArrayEquals(");
  await bob.getByRole("button", { name: /^null for (?!then)/ }).click();
  await press(bob, "Try");
  await expect(bob.getByRole("alert")).toContainText("The code threw an exception:");
  await auditJava(bob, "java-form-null");
});

test("completion knows the subject's methods", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  await duel(ada, bob, { subject: JAVA_SUBJECT });
  await expect(editor(bob, "Your test")).toContainText("MiddleOfThree.middle(3, 1, 2)");
  await write(bob, "Your test", "@Test void sorted() { assertEquals(2, MiddleOfThree");
  await bob.keyboard.type(".mi");
  await bob.getByRole("option", { name: "middle(int a" }).click();
  await expect(editor(bob, "Your test")).toContainText("MiddleOfThree.middle(a, b, c)");
});

const AWKWARD = `package org.example;

import java.io.IOException;
import java.math.BigInteger;
import java.util.*;
import java.util.function.IntPredicate;

public class Awkward {
    public enum Way { UP, DOWN }
    public record Point(double x, float y) {}
    public interface Door { boolean isOpen(); }
    public static class Node { Node next; Node(Node next) { this.next = next; } }
    public static class Box<T extends Comparable<T>> {
        private T held;
        public Box(T held) { this.held = held; }
        public T get() { return held; }
        public void putAll(List<? extends T> all) { held = all.get(0); }
    }

    public static <T> T first(List<T> all) { return all.get(0); }
    public static <T extends Comparable<T>> void sort(T[] all) { Arrays.sort(all); }
    public static String unbox(Box<String> box) { return box.get(); }
    public static byte narrow(byte a, short b, long c, char d) { return a; }
    public static Long boxed(Long a, Character b, Double c, Boolean d) { return a; }
    public static int count(int... all) { return all.length; }
    public static int count(String text) throws IOException { return 1; }
    public static long[][] grid(boolean[] flags, String[][] names) { return null; }
    public static Map<String, List<Integer>> group(Map<Character, Way> ways) { return null; }
    public static Set<Way> drain(Deque<Point> points, TreeSet<String> names) { return null; }
    public static List<String[]> rows(List<int[]> rows, List<Integer>[] lists) { return null; }
    public static Optional<Point> find(Door door, Node node, IntPredicate test) { return null; }
    public static BigInteger big(BigInteger a, StringBuilder b, Object c) { return a; }
}
`;

test("the form's tests of every method compile", async ({ visit }) => {
  const page = await visit("Ada");
  const read = async <T>(path: string): Promise<T> =>
    (await page.request.get(`/api/v1${path}`)).json();
  const shipped = await read<SubjectEntry[]>("/subjects?language=java");
  const subjects = shipped.map(({ id }) => ({ subject: id }));
  for (const code of [{ source: AWKWARD, language: "java" }, ...subjects]) {
    const { id } = await post<CreatedGame>(page, "/games", { mode: "duel", ...code });
    const api = { ...(await read<PublicApi>(`/games/${id}/api`)), spelling: java.testSpelling };
    expect(callable(api)).not.toEqual([]);
    const forms = callable(api).flatMap((target) => {
      const { calls } = formFor(api, target);
      const inputs = target.parameters.map(() => ({ isNull: true }));
      const throwing = { ...calls[0], outcome: "panics", checksArguments: true } as const;
      return [calls, [throwing, throwing], [{ ...calls[0], inputs }]];
    });
    const tests = forms.map((calls, at) => writeTest(api, { calls }, at));
    // As helpers of one test, they all go through the compiler at once.
    const source = `${tests.join("").replaceAll("@Test", "")}@Test void all() {}`;
    const data = { kind: "test", source };
    const trial = await page.request.post(`/api/v1/games/${id}/trials`, { data, timeout: 0 });
    // Either answer is given only to a test that has compiled and run.
    const answer = await trial.json();
    expect(["test", "subject_unused"], JSON.stringify(answer)).toContain(
      answer.code ?? answer.kind,
    );
  }
});
