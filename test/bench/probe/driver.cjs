const { existsSync, readFileSync } = require('node:fs');
const { app } = require('electron');

/** Where Linux can say, a page that processes share is counted once. Working sets would count it in each. */
function kilobytesOf({ pid, memory }) {
  const path = `/proc/${pid}/smaps_rollup`;
  return existsSync(path) ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(path, 'utf8'))[1]) : memory.workingSetSize;
}

exports.createDriver = (contents) => {
  const inPage = (work, argument) => contents.executeJavaScript(`(${work})(${JSON.stringify(argument)})`);
  return {
    inPage,
    call: (...message) => inPage((all) => window.arcade.request(...all), message),
    megabytes: () => app.getAppMetrics().reduce((total, process) => total + kilobytesOf(process), 0) / 1024,
    key: (type, keyCode) => contents.sendInputEvent({ type, keyCode }),

    /** Waits until the element is there, and the frame that holds it has been drawn. */
    until: (selector) =>
      inPage(async (wanted) => {
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector(wanted));
        await new Promise(requestAnimationFrame);
      }, selector),

    /** The time between frames, for as long as `work` takes. */
    async frameGaps(work) {
      const gaps = inPage(async () => {
        const times = [];
        for (window.isTiming = true; window.isTiming;) times.push(await new Promise(requestAnimationFrame));
        return times.slice(1).map((time, index) => time - times[index]);
      });
      await work();
      await inPage(() => (window.isTiming = false));
      return gaps;
    },
  };
};
