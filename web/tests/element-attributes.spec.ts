// Attributes and properties, changed at any time and in any order.
import { expect, ready, test } from "./fixtures.ts";

const puzzleWith = (attributes = "") => `<blindfold-puzzle ${attributes}></blindfold-puzzle>`;

test("properties read their defaults, and the numbers follow the strategy", async ({
  page,
  post,
}) => {
  await post(puzzleWith());
  const read = await (await ready(page)).evaluate((element) => {
    const { puzzle, mode, strategy, friends, numbers, layer, controls, theme, autoplay } = element;
    element.strategy = "corner";
    return [
      puzzle,
      mode,
      strategy,
      friends,
      numbers,
      layer,
      controls,
      theme,
      autoplay,
      element.numbers,
    ];
  });
  expect(read).toEqual(["semia", "play", "beacon", "9", "17", "map", "full", "auto", false, "24"]);
});

test("properties set before the script loads count", async ({ page, post }) => {
  await post(`${puzzleWith()}${puzzleWith('seed="7" mode="watch" friends="3"')}<script>
    Object.assign(document.querySelector("blindfold-puzzle"), { seed: 7, mode: "watch", friends: 3 })</script>`);
  await ready(page);
  await expect(page.getByRole("button", { name: "Run", exact: true })).toHaveCount(2);
  const states = await page
    .locator("blindfold-puzzle")
    .evaluateAll((all) => all.map((each) => each.state));
  expect(states[0]).toBe(states[1]);
});

test("the order of the attributes never matters, in one tick or in several", async ({
  page,
  post,
}) => {
  const wanted = { seed: "5", friends: "9", mode: "watch", strategy: "chevron" };
  await post(puzzleWith('seed="5" mode="watch" strategy="chevron"'));
  const { expected, states } = await (await ready(page)).evaluate(async (element, wanted) => {
    const expected = element.state;
    const orders = (names) =>
      names.length === 0
        ? [[]]
        : names.flatMap((name) =>
            orders(names.filter((other) => other !== name)).map((rest) => [name, ...rest]),
          );
    const states = new Set();
    for (const order of orders(Object.keys(wanted))) {
      for (const waits of [false, true]) {
        await Object.assign(element, { seed: 1, friends: 3, mode: "play", strategy: "corner" })
          .ready;
        for (const name of order) {
          element[name] = wanted[name];
          if (waits) await element.ready.catch(() => {});
        }
        await element.ready;
        states.add(element.state);
      }
    }
    return { expected, states: [...states] };
  }, wanted);
  expect(states).toEqual([expected]);
});

test("a random round survives all that does not choose a case", async ({ page, post }) => {
  await post(puzzleWith());
  const lost = await (await ready(page)).evaluate(async (element) => {
    element.move("find 17");
    const { state } = element;
    const changes = [
      [{ mode: "watch" }, { mode: "explore" }, { mode: "play" }],
      [{ mode: "watch" }, { strategy: "corner" }, { strategy: "beacon" }, { mode: "play" }],
      [{ lang: "ko" }],
      [{ theme: "dark" }],
      [{ controls: "none" }],
      [{ layer: "slots" }],
      [{ strategy: "BEACON", numbers: 17 }],
      [{ strategy: null, numbers: null }],
      [{ puzzle: "semia", state: "", input: " " }],
    ];
    const lost = [];
    for (const steps of changes) {
      for (const step of steps) await Object.assign(element, step).ready;
      if (element.state !== state) lost.push(steps);
    }
    return lost;
  });
  expect(lost).toEqual([]);
});

test("state overrules input, and input overrules seed", async ({ page, post }) => {
  await post(puzzleWith('seed="7"'));
  const puzzle = await ready(page);
  const [seeded, overruled, typed, reseeded] = await puzzle.evaluate((element) => {
    element.state = String(element.state);
    element.move("find 17");
    const seeded = element.state;
    Object.assign(element, { input: "50 50\r\n10 10\r\n", friends: 1, seed: 8 });
    const overruled = element.state;
    element.state = null;
    const typed = element.state;
    element.seed = 9;
    return [seeded, overruled, typed, element.state];
  });
  expect(overruled).toBe(seeded);
  expect(reseeded).toBe(typed);
  expect(typed).not.toBe(seeded);
});

test("a share code brings its own strategy, whatever was set before", async ({ page, post }) => {
  await post(puzzleWith('seed="7" numbers="20"') + puzzleWith('strategy="corner" numbers="23"'));
  await ready(page);
  await expect(page.getByRole("button", { name: "Hint" })).toHaveCount(2);
  await page.locator("blindfold-puzzle").evaluateAll(([first, second]) => {
    first.move("find 3");
    second.state = first.state;
  });
  const [first, second] = await page
    .locator("blindfold-puzzle")
    .evaluateAll((all) => all.map(({ state, strategy, numbers }) => [state, strategy, numbers]));
  expect(second).toEqual(first);
});

test("changing the language keeps what the visitor has set up", async ({ page, post }) => {
  await post(puzzleWith('friends="3"'));
  await (await ready(page)).evaluate((element) => element.move("find 17"));
  await page.getByRole("button", { name: /^Quadrant 2/i }).click();
  await page.locator("main").evaluate((main) => main.setAttribute("lang", "ko-KR"));
  await expect(page.locator(".frame")).toHaveAttribute("lang", "ko");
  await expect(page.locator(".caption")).toHaveText(/[가-힣]/);
  await expect(page.locator(".friend")).toHaveText(/A↗/);
});

test("a bad value is named, costs nothing, and can be corrected", async ({ page, post }) => {
  await post(puzzleWith());
  const puzzle = await ready(page);
  const state = await puzzle.evaluate((element) => element.move("find 17") && element.state);
  for (const [name, value, message] of [
    ["puzzle", "chess", /puzzle=“chess”.*semia/],
    ["mode", "edit", /mode=“edit”.*play, watch, explore/],
    ["strategy", "best", /strategy=“best”.*beacon, corner/],
    ["strategy", "chevron", /strategy=“chevron”.*: beacon, corner, guess, plain\./],
    ["friends", "10", /friends.*1 to 9, not 10/],
    ["friends", "many", /friends.*1 to 9, not “many”/],
    ["numbers", "0", /numbers.*3 to 24/],
    ["seed", "1.5", /seed.*integer/],
    ["state", "hello", /state.*not a share code/],
    ["input", "50 50\n10 x", /input: Line 2/],
    ["layer", "top", /layer=“top”.*map, numbers/],
    ["step", "last", /step=“last”/],
    ["controls", "some", /controls=“some”.*full, none/],
    ["lang", "fr", /lang=“fr”.*en, ko/],
    ["theme", "blue", /theme=“blue”.*auto, light, dark/],
  ] as const) {
    const set = (value: string | null) =>
      puzzle.evaluate(
        async (element, [name, value]) => {
          if (value === null) element.removeAttribute(name);
          else element.setAttribute(name, value);
          const reason = await element.ready.then(
            () => "",
            (error) => error.message,
          );
          const shown = element.shadowRoot.querySelector("[role=alert]")?.textContent ?? "";
          return { reason, shown, state: element.state };
        },
        [name, value],
      );
    const reason = expect.stringMatching(message);
    expect(await set(value)).toEqual({ reason, shown: reason, state });
    expect(await set(null), name).toEqual({ reason: "", shown: "", state });
  }
});

test("what is set beside a bad value waits for its correction", async ({ page, post }) => {
  await post(puzzleWith('seed="8"'));
  const { eight, seven, refused, corrected } = await (await ready(page)).evaluate((element) => {
    const after = (change) => Object.assign(element, change).state;
    return {
      eight: element.state,
      seven: after({ seed: 7 }),
      refused: after({ seed: 8, strategy: "chevron" }),
      corrected: after({ strategy: "beacon" }),
    };
  });
  expect([refused, corrected]).toEqual([seven, eight]);
});

test("a share code of chevron opens in Watch, since nobody can play it", async ({ page, post }) => {
  await post(puzzleWith('mode="watch" strategy="chevron"'));
  const [state, read] = await (await ready(page)).evaluate((element) => {
    const { state } = element;
    Object.assign(element, { mode: "play", strategy: null, state });
    return [state, [element.state, element.mode]];
  });
  expect(read).toEqual([state, "watch"]);
});

test("a bad value at the start leaves the fallback until it is corrected", async ({
  page,
  post,
}) => {
  await post('<blindfold-puzzle strategy="chevron"><p>A picture</p></blindfold-puzzle>');
  await expect(page.getByRole("alert")).toContainText("strategy=“chevron”");
  await expect(page.getByText("A picture")).toBeVisible();
  await page
    .locator("blindfold-puzzle")
    .evaluate((element) => element.setAttribute("mode", "watch"));
  const puzzle = await ready(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(puzzle).toHaveAttribute("strategy", "beacon");
  await expect(puzzle).toHaveAttribute("mode", "play");
});

test("markup in an attribute, a move or a pasted input stays text", async ({ page, post }) => {
  const markup = "<img/src=x>";
  await post(puzzleWith('mode="explore"'));
  const puzzle = await ready(page);
  const names = await puzzle.evaluate((element) => element.constructor.observedAttributes);
  await page.route(/img/, (route) => route.fulfill({ status: 404 }));
  for (const name of names.filter((each) => !["autoplay", "fit", "opening"].includes(each))) {
    await puzzle.evaluate(
      (element, [name, markup]) => element.setAttribute(name, markup),
      [name, markup],
    );
    await expect(page.getByRole("alert"), name).toContainText(markup);
    await puzzle.evaluate((element, name) => element.removeAttribute(name), name);
  }
  await expect(puzzle.evaluate((element, markup) => element.move(markup), markup)).rejects.toThrow(
    markup,
  );
  await page.getByRole("button", { name: "Explore" }).click();
  await page.locator("summary").click();
  await page.getByRole("textbox").fill(markup);
  await page.getByRole("button", { name: "Use this input" }).click();
  await expect(page.getByRole("alert")).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});
