// Two ways to work the page. Each is given a locator, and knows nothing else of the page.

const MOST_TABS = 250;

export const mouse = (page) => ({
  press: (control) => control.click(),
  tick: (control) => control.click(),
  async type(control, text) {
    await control.click({ clickCount: 3 });
    await page.keyboard.insertText(text);
  },
  choose: (control, label) => control.selectOption({ label }),
});

export function keyboard(page) {
  const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

  /** With Tab alone. A group of radio buttons is one stop. */
  async function reach(control) {
    const wayTo = (element) => {
      const now = document.activeElement;
      if (now === element || (element.type === 'radio' && now.name === element.name)) return null;
      return now.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
    };
    for (let count = 0; count < MOST_TABS; count++) {
      const key = await control.evaluate(wayTo);
      if (!key) return;
      await page.keyboard.press(key);
    }
    throw new Error(`Tab does not reach ${control}`);
  }

  return {
    async press(control) {
      await reach(control);
      await page.keyboard.press('Enter');
    },
    async tick(control) {
      await reach(control);
      while (!(await hasFocus(control))) await page.keyboard.press('ArrowDown');
      await page.keyboard.press('Space');
    },
    async type(control, text) {
      await reach(control);
      await page.keyboard.press('Control+A');
      await page.keyboard.insertText(text);
    },
    async choose(control, label) {
      await reach(control);
      await page.keyboard.type(label);
    },
  };
}
