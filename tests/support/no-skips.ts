/** In CI a skipped test is a failure: it would mean that Chromium is missing. */
export default class NoSkips {
  onTestRunEnd(modules) {
    const count = (state) => modules.flatMap((module) => [...module.children.allTests(state)]).length;
    console.log(`${count('passed')} passed, ${count('failed')} failed, ${count('skipped')} skipped`);
    if (process.env.CI && count('skipped') > 0) process.exitCode = 1;
  }
}
