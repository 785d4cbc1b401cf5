/** The page beside one with no Python in it: BASELINE_PAGE, or else itself with Python cut out. */
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { PAGE } from '../../scripts/lib/project.js';
import { findChromium } from '../../scripts/lib/runtimes.js';
import { temporaryFolder } from '../support/folders.js';
import { atMost, interleaved, report, reportRatio } from './measure.js';

const LOADS = 31;

/** Runs in the page, whose clock starts as it is opened. */
function timeHomeScreen() {
  const nextFrame = () => new Promise(requestAnimationFrame);
  window.reachedHome = (async () => {
    while (!document.querySelector('main button')) await nextFrame();
    await nextFrame();
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  })();
}

async function load(browser, path) {
  const page = await browser.newPage();
  await page.addInitScript(timeHomeScreen);
  await page.goto(pathToFileURL(path).href);
  const milliseconds = await page.evaluate(() => window.reachedHome);
  await page.close();
  return milliseconds;
}

export async function benchPage() {
  report('Size of the page', statSync(PAGE).size / 1e6, ' MB', atMost(12));
  const executablePath = findChromium();
  if (!executablePath) return console.log('Skipped opening the page: it needs Chrome or Chromium.');

  const folder = temporaryFolder();
  const bare = join(folder, 'bare.html');
  writeFileSync(bare, readFileSync(PAGE, 'utf8').replace(/^<template id=.*<\/template>$/gm, ''));
  const browser = await chromium.launch({ executablePath });
  const measures = [PAGE, process.env.BASELINE_PAGE ?? bare].map((path) => () => load(browser, path));
  const times = await interleaved(LOADS, measures);
  await browser.close();
  rmSync(folder, { recursive: true });
  reportRatio('Page to its home screen, to one with no Python', ...times, 'ms', atMost(1.5));
}
