// Real Chromium for the tests, and a driver that uses the playground's page as a visitor would.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/base/package-root.ts';
import type { News } from '../../src/playground/page/protocol.ts';

export const WIDE = { width: 1360, height: 860 };
export const PHONE = { width: 390, height: 844 };

export const HOW_TO_GET_CHROMIUM =
  'Install Chromium (Debian: sudo apt install chromium), or set CHROMIUM_PATH to a Chromium or Chrome binary.';

function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  if (CHROMIUM_PATH) return existsSync(CHROMIUM_PATH) ? CHROMIUM_PATH : undefined;
  // The headless shell takes a third less CPU time than the whole browser.
  return ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
    .flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

const executablePath = findChromium();
export const hasChromium = executablePath !== undefined;

/** A `describe` for tests that need Chromium. Without it they are skipped with a message, and in CI they fail. */
export function describeInBrowser(name: string, tests: () => void): void {
  if (hasChromium) {
    describe(name, tests);
  } else if (process.env.CI) {
    test(name, () => Promise.reject(new Error(`CI skips no test, and found no Chromium. ${HOW_TO_GET_CHROMIUM}`)));
  } else {
    process.stderr.write(`Skipped "${name}", which needs a browser. ${HOW_TO_GET_CHROMIUM}\n`);
    describe.skip(name, tests);
  }
}

export async function launchBrowser(): Promise<Browser> {
  if (!executablePath) throw new Error(`Chromium is missing. ${HOW_TO_GET_CHROMIUM}`);
  return chromium.launch({
    executablePath,
    // Chromium's sandbox refuses to run as root.
    chromiumSandbox: process.getuid?.() !== 0,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  });
}

type Place = 'channel' | 'dm';

export class PageDriver {
  /** Uncaught errors and errors on the console. */
  readonly errors: string[] = [];
  /** How many posts, edits and deletions the page has been told of. */
  messageChanges = 0;
  private unanswered = 0;

  private constructor(readonly page: Page) {
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => this.errors.push(String(error)));
    page.on('console', (entry) => entry.type() === 'error' && this.errors.push(entry.text()));
    page.on('websocket', (socket) => {
      socket.on('framesent', () => this.unanswered++);
      socket.on('framereceived', ({ payload }) => {
        const { about }: News = JSON.parse(String(payload));
        if (about === 'outcome') this.unanswered--;
        if (about === 'message' || about === 'deletion') this.messageChanges++;
      });
    });
  }

  /** Opens the playground, and waits until the bot has registered its commands. */
  static async open(browser: Browser, url: string, viewport = WIDE): Promise<PageDriver> {
    const driver = new PageDriver(await browser.newPage({ viewport }));
    await driver.page.goto(url);
    await driver.page.locator('.starter:enabled').first().waitFor();
    return driver;
  }

  get hint(): Locator {
    return this.page.getByRole('status', { name: 'Hint' });
  }

  /** What the page itself refused, such as an option out of range. */
  get problem(): Locator {
    return this.page.locator('#problem');
  }

  pane(place: Place = 'channel'): Locator {
    return this.page.locator(`#${place}`);
  }

  messages(place: Place = 'channel'): Locator {
    return this.pane(place).getByRole('article');
  }

  /** The newest message that holds the text. */
  message(text: string | RegExp, place: Place = 'channel'): Locator {
    return this.messages(place).filter({ hasText: text }).last();
  }

  box(place: Place = 'channel'): Locator {
    return this.pane(place).getByRole('combobox', { name: /^Message/ });
  }

  seat(name: string): Locator {
    return this.page.getByRole('navigation', { name: 'Seats' }).getByRole('button', { name, exact: true });
  }

  /** Waits until all that was done in the page has had its answer. */
  async answered() {
    // A round trip, so that a request that has just left is counted.
    await this.page.evaluate('0');
    await expect.poll(() => this.unanswered, { timeout: 20_000, interval: 10 }).toBe(0);
  }

  async sitAs(name: string) {
    await this.seat(name).click();
  }

  /** On a phone, switches to that tab. */
  async show(place: Place) {
    if (!(await this.pane(place).isVisible())) await this.page.locator(`[role=tab][data-show=${place}]`).click();
  }

  async say(text: string, place: Place = 'channel') {
    await this.show(place);
    await this.box(place).fill(text);
    await this.box(place).press('Enter');
  }

  async command(name: string, options: Record<string, string | number | boolean> = {}, place: Place = 'channel') {
    await this.say([`/${name}`, ...Object.entries(options).map((entry) => entry.join(':'))].join(' '), place);
  }

  /** Presses the newest enabled button with that label, or that emoji if it has no label. */
  async press(name: string | RegExp, place: Place = 'channel') {
    await this.show(place);
    await this.messages(place).getByRole('button', { name, exact: true, disabled: false }).last().click();
  }

  /** Picks an option, by its label or value, in the newest select with that placeholder. */
  async select(placeholder: string | RegExp, option: string, place: Place = 'channel') {
    await this.show(place);
    await this.messages(place).getByRole('combobox', { name: placeholder }).last().selectOption(option);
  }

  /** Fills the open modal's fields by their labels, and submits it. */
  async fillModal(values: Record<string, string>) {
    const dialog = this.page.getByRole('dialog');
    for (const [name, value] of Object.entries(values)) await dialog.getByRole('textbox', { name }).fill(value);
    await dialog.getByRole('button', { name: 'Submit' }).click();
    await dialog.waitFor({ state: 'detached' });
  }

  /** Saves test-results/NAME.png once the fonts and pictures are in, and returns its path. */
  async screenshot(name: string): Promise<string> {
    const path = join(PACKAGE_ROOT, 'test-results', `${name}.png`);
    const isLoaded = 'document.fonts.status === "loaded" && [...document.images].every((it) => it.complete)';
    // `waitForFunction` would evaluate its text again inside the page, which the page's CSP forbids.
    await expect.poll(() => this.page.evaluate(isLoaded), { timeout: 20_000 }).toBe(true);
    await this.page.screenshot({ path });
    return path;
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}
