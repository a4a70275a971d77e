/** The page as people use it. Build it first, with `npm run page`. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import * as nf from "ninefold";
import { AMBIGUOUS, EASY, EMPTY, IMPOSSIBLE } from "../../bindings/js/test/samples.js";
import { RECTANGLE, SOLVED, withCell } from "../../bindings/js/test/samples.js";
import { openSite } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const { visit, close } = await openSite("build/web");
after(close);

/** Well known for the 69 million calls that plain backtracking takes on it. */
const AGAINST_SCAN =
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

const CHAINED = nf.generate({ rating: [7, 7.3], seed: 1 }).puzzle;

/** @param {Page} page @param {string | RegExp} text */
const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** @param {Page} page @param {string} name */
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {Page} page @param {string} name */
const cell = (page, name) => page.getByRole("gridcell", { name, exact: true });

/** @param {Page} page @param {string} field */
const addressed = (page, field) => new URLSearchParams(page.url().split("#")[1]).get(field) ?? "";

/** The cells whose label for a screen reader has `words`. @param {Page} page @param {string} words */
function cellsSaying(page, words) {
  return page.$$eval(
    "[role=gridcell]",
    (cells, wanted) => cells.flatMap((box, i) => (box.ariaLabel?.includes(wanted) ? i : [])),
    words,
  );
}

/** @param {Page} page @param {string} text @param {number} times */
function paste(page, text, times = 1) {
  return page.evaluate(
    (pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted.text.repeat(pasted.times));
      const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
      document.activeElement?.dispatchEvent(event);
    },
    { text, times },
  );
}

test("a puzzle typed in is judged as it changes", () =>
  visit(`#puzzle=${EMPTY}`, async (page) => {
    await see(page, "Empty board");
    await page.keyboard.type(AMBIGUOUS);
    await cell(page, "Row 9, column 9: clue 9").waitFor();
    await see(page, "differ in the 4 marked cells");
    assert.deepEqual(await cellsSaying(page, "differs"), RECTANGLE);
    await page.keyboard.type("7");
    await see(page, "Clues clash");
    assert.deepEqual(await cellsSaying(page, "clashes"), [26, 79, 80]);
    await paste(page, IMPOSSIBLE);
    await see(page, "No solution");
    await paste(page, EASY.replace(/.{9}/g, "| $& |\n"));
    await see(page, "Easy 1.2");
    assert.equal(addressed(page, "puzzle"), EASY);
  }));

test("a first visit gets a puzzle, and a new one has the level chosen", () =>
  visit("", async (page) => {
    await see(page, /Medium \d/);
    await page.getByLabel("Level of a new puzzle").selectOption("expert");
    await click(page, "New puzzle");
    await see(page, /Expert \d/);
    assert.equal(nf.rate(addressed(page, "puzzle")).level, "expert");
  }));

test("play by keyboard alone has marks and undo, and survives a reload", () =>
  visit(`#puzzle=${EASY}`, async (page) => {
    await see(page, "One solution");
    const keys = "Tab Tab Tab Tab 9 ArrowRight ArrowRight Shift+Digit4 p 1 p ArrowDown ArrowLeft 4";
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await cell(page, "Row 2, column 2: 4").waitFor();
    assert.equal(await cell(page, "Row 1, column 1: clue 5").count(), 1);
    assert.equal(await cell(page, "Row 1, column 3: marks 1").count(), 1);
    await page.keyboard.press("Control+z");
    await cell(page, "Row 1, column 3: marks 1 4").waitFor();
    await page.keyboard.press("Control+Shift+z");
    await cell(page, "Row 2, column 2: 4").waitFor();
    await page.reload();
    await cell(page, "Row 2, column 2: 4").waitFor();
    assert.equal(await cell(page, "Row 1, column 3: marks 1").count(), 1);
  }));

test("a damaged link loses neither its puzzle nor the game in hand", () =>
  visit(`#puzzle=${EASY}&board=${EASY.slice(0, 40)}`, async (page) => {
    await see(page, "entries are damaged");
    await see(page, "30 clues");
    await page.evaluate(() => (location.hash = "puzzle=<b>bold</b>"));
    await see(page, "no puzzle");
    await page.reload();
    await see(page, "30 clues");
  }));

test("the address catches up after more changes than the browser allows", () =>
  visit(`#puzzle=${EASY}`, async (page) => {
    await see(page, "One solution");
    await page.evaluate(() => {
      history.replaceState = () => {
        Reflect.deleteProperty(history, "replaceState");
        throw new DOMException("too many changes", "SecurityError");
      };
    });
    await cell(page, "Row 1, column 3: empty").press("4");
    await page.waitForURL(/board=534/);
  }));

test("a paste into the text box can be undone by keyboard", () =>
  visit(`#puzzle=${EASY}&view=edit`, async (page) => {
    await see(page, "30 clues");
    await page.getByRole("textbox").focus();
    await paste(page, IMPOSSIBLE);
    await see(page, "No solution");
    await page.keyboard.press("Control+z");
    await see(page, "30 clues");
  }));

test("a hint points out a wrong entry, and then comes in stages", () =>
  visit(`#puzzle=${EASY}&board=${IMPOSSIBLE}`, async (page) => {
    const step = nf.hint(EASY).steps[0] ?? assert.fail();
    await see(page, "One solution");
    await click(page, "Hint");
    await see(page, "r1c3 is not 1");
    assert.deepEqual(await cellsSaying(page, "mistake"), [2]);
    await click(page, "Put it right");
    await click(page, "Hint");
    await see(page, step.look);
    assert.deepEqual(await cellsSaying(page, "look here"), step.focus);
    assert.equal(await page.getByText(step.why).count(), 0);
    await click(page, "Why?");
    await see(page, step.why);
    assert.equal(await page.getByText(step.move).count(), 0);
    await click(page, "Show the move");
    await see(page, step.move);
    await click(page, "Make the move");
    await page.waitForURL(/board=/);
    const { cell: at, digit } = step.placed ?? assert.fail();
    assert.equal(addressed(page, "board"), withCell(EASY, at, String(digit)));
  }));

test("a puzzle set in pencil marks alone can be played, with hints", () => {
  const allowing = (/** @type {number[]} */ digits) =>
    "123456789".replace(/./g, (digit) => (digits.includes(Number(digit)) ? digit : "."));
  const marks = Array.from(SOLVED, (d, i) =>
    allowing([Number(d), ((Number(d) + (i % 7)) % 9) + 1]),
  );
  return visit(`#puzzle=${marks.join("")}&board=${withCell(EMPTY, 0, "6")}`, async (page) => {
    await see(page, "One solution");
    await click(page, "Hint");
    await click(page, "Put it right");
    await cell(page, "Row 1, column 1: marks 5 6").press("Delete");
    await cell(page, "Row 1, column 1: empty").waitFor();
    await click(page, "Fill marks");
    await cell(page, "Row 1, column 1: marks 5 6").waitFor();
    await click(page, "Hint");
    await see(page, "Why?");
  });
});

test("an explanation draws chains and eliminations, and ends in the solution", () =>
  visit(`#puzzle=${CHAINED}&view=explain`, async (page) => {
    const steps = nf.explain(CHAINED);
    const chained = steps.find(({ chains }) => chains.length === 1) ?? assert.fail();
    await see(page, `Step 1 of ${steps.length}`);
    await click(page, "Next");
    await see(page, "Step 2 of");
    await page.getByRole("slider", { name: "Step" }).fill(String(chained.step - 1));
    await see(page, chained.move);
    assert.equal(await page.locator(".arrow").count(), (chained.chains[0]?.length ?? 0) - 1);
    const losing = chained.removed.map((removal) => removal.cell);
    assert.deepEqual(await cellsSaying(page, "(removed)"), losing);
    await page.keyboard.press("End");
    await see(page, `Solved in ${steps.length} steps`);
    assert.deepEqual(await cellsSaying(page, "marks"), []);
  }));

test("a dry run steps, pauses and plays to the engine's own totals", () =>
  visit(`#puzzle=${EASY}&view=watch`, async (page) => {
    const { calls, placements, undos, deadEnds } = nf.trace(EASY, { method: "scan" });
    const counts = async () => (await page.locator(".counts dd").allTextContents()).slice(0, 3);
    await page.getByLabel("Method").selectOption("scan");
    for (let step = 0; step < 7; step++) await click(page, "Step");
    await see(page, "Undo 9 in r1c8");
    assert.deepEqual(await counts(), ["5", "1", "1"]);
    await click(page, "Play");
    await click(page, "Pause");
    await page.getByLabel("Speed").press("End");
    for (const way of ["Play", "To the end"]) {
      await click(page, way);
      await see(page, `Found a solution in ${calls.toLocaleString("en")} calls`);
      const totals = [placements, undos, deadEnds].map((count) => count.toLocaleString("en"));
      assert.deepEqual(await counts(), totals);
      await click(page, "Restart");
    }
  }));

test("a printed sheet has its solutions on their own page", () =>
  visit(`#puzzle=${EASY}&view=print`, async (page) => {
    await page.getByLabel("Puzzles", { exact: true }).selectOption("12");
    await see(page, "2 pages of puzzles, and 1 of solutions");
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g)?.length, 3);
    }
    const solution = page.getByRole("img", { name: "Solution 12" }).locator("text:not(.label)");
    const digits = (await solution.allTextContents()).join("");
    assert.equal(nf.solve(digits), digits);
  }));

test("markup stays text, and a huge paste is refused", () =>
  visit(`#puzzle=${EASY}&view=edit`, async (page) => {
    await see(page, "One solution");
    await page.getByRole("textbox").focus();
    await paste(page, '{"puzzle": "<b>bold</b>"}');
    await page.getByRole("alert").getByText("<b>bold").waitFor();
    await paste(page, "1234567890", 2_000_000);
    await page.getByRole("alert").getByText("over 1 MB").waitFor();
    assert.equal(await page.locator("b").count(), 0);
    assert.equal(addressed(page, "puzzle"), EASY);
  }));

test("slow work is stopped when it is no longer wanted", () =>
  visit(`#puzzle=${AGAINST_SCAN}&view=watch`, async (page) => {
    await see(page, /\d\.\d/);
    await page.getByLabel("Method").selectOption("scan");
    await click(page, "Step");
    await see(page, /Place \d in r1c1/);
    await click(page, "To the end");
    await see(page, "Searching…");
    const stopped = Promise.race(page.workers().map((worker) => worker.waitForEvent("close")));
    await paste(page, EASY);
    await see(page, "30 clues");
    await stopped;
    await click(page, "Step");
    await see(page, "Place 1 in r1c3");
  }));

for (const [colorScheme, width] of /** @type {const} */ ([
  ["light", 320],
  ["dark", 1200],
])) {
  test(`each tab fits ${width} pixels, and passes axe in ${colorScheme}`, () =>
    visit(
      `#puzzle=${CHAINED}`,
      async (page) => {
        await see(page, /Extreme \d/);
        await page.evaluate(axe.source);
        for (const name of ["Edit", "Play", "Explain", "Watch", "Print"]) {
          await page.getByRole("tab", { name }).click();
          if (name === "Explain") await see(page, "Step 1 of");
          /** @type {unknown} */
          const faults = await page.evaluate(`axe.run().then(({ violations }) =>
            violations.map(({ id, nodes }) => id + " at " + nodes[0].target))`);
          assert.deepEqual(faults, [], name);
          assert.equal(
            await page.evaluate(() => document.documentElement.scrollWidth),
            width,
            name,
          );
        }
      },
      { colorScheme, viewport: { width, height: 760 } },
    ));
}
