import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';

export const DESKTOP = { width: 1100, height: 760 };
export const PHONE = { width: 390, height: 760 };
/** For a click that is slow enough not to be taken as the second half of a double one. */
export const UNHURRIED = { delay: 400 };

export function launchChromium() {
  const executablePath =
    process.env.CHROMIUM_PATH ??
    process.env.PATH?.split(delimiter)
      .map((folder) => join(folder, 'chromium'))
      .find((path) => existsSync(path));
  if (!executablePath) throw new Error('Put chromium on PATH, or set CHROMIUM_PATH to a Chromium or Chrome program.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** The playground in one tab, used as a person would use it. */
export class Tab {
  /** Script errors and breaches of the content security policy. */
  readonly errors: string[] = [];
  /** Everything that the server has sent down the socket. */
  readonly frames: string[] = [];
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (entry) => entry.type() === 'error' && this.errors.push(entry.text()));
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => this.frames.push(String(payload))));
  }

  static async open(browser: Browser, url: string, viewport = DESKTOP, locale = 'en-US') {
    const tab = new Tab(await browser.newPage({ viewport, hasTouch: viewport !== DESKTOP, locale, timezoneId: 'UTC' }));
    await tab.page.goto(url);
    await tab.page.getByRole('button', { pressed: true }).waitFor();
    return tab;
  }

  get line() {
    return this.page.getByRole('main').getByRole('combobox');
  }

  get posts() {
    return this.page.getByRole('article');
  }

  get notice() {
    return this.page.getByRole('alert');
  }

  async type(line: string) {
    await this.line.fill(line);
    await this.line.press('Enter');
  }

  /** Types a command and returns the message that answers it. */
  async send(line: string) {
    const post = this.posts.nth(await this.posts.count());
    await this.type(line);
    await post.waitFor();
    return post;
  }

  async playAs(name: string) {
    const players = this.page.locator('#players');
    await players.getByRole('button', { name }).click();
    await players.getByRole('button', { name, pressed: true }).waitFor();
  }

  get ahead() {
    return this.page.getByRole('status');
  }

  async skip(by: 'minute' | 'hour' | 'day') {
    const before = await this.ahead.innerText();
    await this.page.getByRole('button', { name: `+1 ${by}` }).click();
    await this.ahead.filter({ hasNotText: new RegExp(`^${before}$`) }).waitFor();
  }

  /** Changes channel, and with it the server: `goTo('#general')`. */
  async goTo(name: string) {
    const channel = this.page.locator('#channels').getByRole('button', { name });
    await channel.click();
    await channel.and(this.page.locator('[aria-current="true"]')).waitFor();
  }
}
