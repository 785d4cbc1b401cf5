/** Each starts once Football is playable, or the blank window is drawn, and gives its findings. */
const { readFileSync, rmSync } = require('node:fs');
const { setTimeout: sleep } = require('node:timers/promises');
const { contentTracing } = require('electron');

const SETTLE_MILLISECONDS = 3000;
const [ROUNDS_OF_PRESSES, PRESSES_IN_A_ROUND] = [30, 4];
const FINISHED = '.main-controls .primary:not([data-action])';
const SCORES = ['90', '85', '80', '70', '75', '95'];

async function atRest(driver) {
  await sleep(SETTLE_MILLISECONDS);
  return { megabytes: driver.megabytes() };
}

/** A run, an incomplete pass, a first down and a touchdown, each watched to its end. */
async function watchDrive({ call }) {
  await call('startGame', { game: 'football', outcomes: '6,0,9,12' });
  for (const play of 'rppp') await call('answer', play).then(() => sleep(1800));
}

async function watchBunco({ call, until }) {
  await call('startCase', { game: 'bunco', index: 0 });
  await call('control', 'auto');
  await until(FINISHED);
  await sleep(1500);
}

async function watchBattle({ call, until }) {
  await call('newGame', 'rap');
  for (const step of ['useSampleSheet', 'goOnAir']) await call(step);
  await until('.main-controls input');
  for (const score of SCORES) await call('answer', score).then(() => sleep(500));
  await until(FINISHED);
  await sleep(1500);
}

/** Runs in the page. Takes the three games in turn, and draws the end of each. */
async function playGames({ count, scores }) {
  const { request: call } = window.arcade;
  const ways = [
    ['football', ...Array(12).fill(['answer', 'p'])],
    ['bunco', ['control', 'auto']],
    ['rap', ['useSampleSheet'], ['goOnAir'], ...scores.map((score) => ['answer', score])],
  ];
  for (let played = 0; played < count; played++) {
    const [game, ...steps] = ways[played % ways.length];
    for (const step of [['newGame', game], ...steps, ['control', 'skip']]) await call(...step);
    await new Promise(requestAnimationFrame);
  }
}

/** Traces two quiet seconds, and names whatever ran in them. */
async function busyAtRest({ inPage }) {
  await sleep(SETTLE_MILLISECONDS);
  await contentTracing.startRecording({ included_categories: ['devtools.timeline'] });
  await sleep(2000);
  const path = await contentTracing.stopRecording();
  const traced = JSON.parse(readFileSync(path, 'utf8')).traceEvents.map(({ name }) => name);
  rmSync(path);
  const playing = await inPage(() => document.getAnimations().filter((one) => one.playState === 'running').length);
  return [
    ...new Set(traced.filter((name) => name === 'TimerFire' || name === 'FireAnimationFrame')),
    ...process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout'),
    ...(playing > 0 ? ['an animation'] : []),
  ];
}

module.exports = {
  launch: () => ({}),
  atRest,
  afterOneGame: (driver) => watchDrive(driver).then(() => atRest(driver)),
  frames: async ({ frameGaps }) => ({ gaps: await frameGaps(() => sleep(2000)) }),

  async afterManyGames(driver) {
    await driver.inPage(playGames, { count: 1000, scores: SCORES });
    const straightAfter = driver.megabytes();
    // V8 gives garbage back to the system only after a long lull. No collection is forced.
    await sleep(120_000);
    return { straightAfter, rested: driver.megabytes() };
  },

  /** From each key's own time stamp to the end of the frame that has its result in the log, with animation off. */
  async keyPresses({ call, inPage, key }) {
    await call('changeSettings', { speed: 'none' });
    await inPage(() => {
      window.delays = [];
      const results = () => document.querySelector('.log').textContent.match(/Run for|Rolled/g)?.length ?? 0;
      const afterFrame = () => new Promise((resolve) => setTimeout(resolve));
      addEventListener('keydown', async ({ timeStamp }) => {
        const before = results();
        do await new Promise(requestAnimationFrame);
        while (results() === before);
        await afterFrame();
        window.delays.push(performance.now() - timeStamp);
      });
    });
    for (let round = 0; round < ROUNDS_OF_PRESSES; round++) {
      await call('startGame', round % 2 ? { game: 'bunco' } : { game: 'football', outcomes: '1,1,1,1' });
      await sleep(300);
      for (let press = 0; press < PRESSES_IN_A_ROUND; press++) {
        key('keyDown', 'r');
        await sleep(100);
        key('keyUp', 'r');
        await sleep(300 + Math.random() * 300);
      }
    }
    const delays = await inPage(() => window.delays);
    if (delays.length < ROUNDS_OF_PRESSES * PRESSES_IN_A_ROUND) throw new Error('A press put no line in the log.');
    return { delays };
  },

  async animations(driver) {
    const gapsByGame = {};
    for (const [game, watch] of Object.entries({ football: watchDrive, bunco: watchBunco, rap: watchBattle })) {
      gapsByGame[game] = await driver.frameGaps(() => watch(driver));
    }
    return { gapsByGame };
  },

  async idle(driver) {
    const skip = ['control', 'skip'];
    const screens = {
      football: [['answer', 'r'], ['toggleCoach']],
      touchdown: [
        ['startGame', { game: 'football', outcomes: '15,15' }],
        ['answer', 'p'],
        ['answer', 'p'],
      ],
      review: [['showDialog', 'review']],
      bunco: [
        ['startGame', { game: 'bunco', outcomes: '111' }],
        ['answer', 'r'],
      ],
      'final score': [['control', 'auto'], skip],
      backstage: [['newGame', 'rap'], ['useSampleSheet']],
      judging: [['goOnAir'], skip],
      winner: [...SCORES.map((score) => ['answer', score]), skip],
      history: [['go', 'history']],
      odds: [
        ['go', 'odds'],
        ['simulate', { games: '1e6', seed: '' }],
      ],
      write: [['write']],
      home: [['go', 'home']],
    };
    const busy = [];
    for (const [screen, calls] of Object.entries(screens)) {
      for (const message of calls) await driver.call(...message);
      busy.push(...(await busyAtRest(driver)).map((what) => `${screen}: ${what}`));
    }
    return { busy, screens: Object.keys(screens).length };
  },

  async history({ call, until, inPage, frameGaps }) {
    await sleep(SETTLE_MILLISECONDS);
    const began = performance.now();
    await call('go', 'history');
    await until('tbody tr');
    const opening = performance.now() - began;
    // Scrolls up and down for as long as the records are being counted, which is the busiest time.
    const gaps = await frameGaps(() =>
      inPage(async () => {
        for (let frame = 0; frame < 120 || !document.querySelector('.records'); frame++) {
          document.querySelector('.screen').scrollTop = 30 * Math.abs(((frame + 100) % 200) - 100);
          await new Promise(requestAnimationFrame);
        }
      }),
    );
    return { opening, counting: performance.now() - began, gaps };
  },
};
