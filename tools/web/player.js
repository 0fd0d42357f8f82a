/* Plays the page as a person would, by the roles and the names of its elements. */

/** @typedef {import("playwright-core").Page} Page */

/**
 * Returns the element with a role and exactly this name.
 * @param {Page} page
 * @param {string | RegExp} name
 * @param {Parameters<Page["getByRole"]>[0]} role
 */
export function control(page, name, role = "button") {
  return page.getByRole(role, { name, exact: true });
}

/**
 * Waits until the title has some words in it.
 * @param {Page} page
 * @param {string} words
 */
export async function titled(page, words) {
  await page
    .waitForFunction((part) => document.title.includes(part), words, { polling: 20 })
    .catch(async () => {
      throw new Error(`The title is "${await page.title()}", without "${words}".`);
    });
}

/**
 * Types each word, and Enter after it.
 * @param {Page} page
 * @param {string} words
 */
export async function enter(page, words) {
  for (const word of words.split(" ")) {
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
  }
}

/**
 * Goes from the splash to a new game, with some of the setup screen's options chosen.
 * @param {Page} page
 * @param {string[]} options
 * @param {string} names One name, or two with a friend.
 */
export async function startGame(page, options, names) {
  await page.getByRole("button").dispatchEvent("click");
  for (const option of options) {
    await control(page, option, "radio").dispatchEvent("click");
  }
  await enter(page, names);
  await titled(page, "to move");
}

/**
 * Chooses a line of the menu.
 * @param {Page} page
 * @param {string} line
 */
export async function choose(page, line) {
  await page.keyboard.press("F10");
  await control(page, line).dispatchEvent("click");
}
