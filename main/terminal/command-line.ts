/** The flags and subcommands of `homeroom`. Scripts rely on these, so none may change or go. */
import { Command, Option } from 'commander';
import { version } from '../../package.json';
import { splitRules } from '../engine/house-rules';
import { Playthrough } from '../engine/playthrough';
import { Refusal } from '../engine/refusal';
import { setUp, type Setup } from '../engine/setup';
import { capitalize, either } from '../engine/words';
import { games, playable } from '../games/registry';
import { ORDERS, type Order } from '../games/season/ranking';
import { readSeasonCode } from '../games/season/setup';
import type { CheckOptions } from './check';
import { withFile } from './exit-status';
import { chooseGame } from './menu';
import { showOdds } from './odds';
import { Output, printError } from './output';
import { TerminalGame } from './play';
import { Prompt } from './prompt';
import { openSaved, replay } from './replay';
import { checkSaveFile } from './save-file';
import { runSimulation, type SimulateOptions } from './simulate';

interface Flags {
  seed?: string;
  outcomes?: string;
  rule?: string[];
  auto?: boolean;
  save?: string;
  json?: boolean;
}

const seedOption = () => new Option('--seed <text>', 'any text; the same seed gives the same luck');
const saveOption = () => new Option('--save <file>', 'save the game to this file after every answer');
const jsonOption = () => new Option('--json', 'print JSON only, one object a line');
const repeatable = (flags: string, description: string) =>
  new Option(flags, `${description}; may be repeated`).argParser<string[] | undefined>((value, earlier) => [
    ...(earlier ?? []),
    value,
  ]);
const ruleOption = () => repeatable('--rule <name=value>', 'change a rule');

function setupFrom(game: string, { seed, outcomes, rule = [] }: Flags, among = games): Setup {
  return setUp(among, { game, seed, outcomes, rules: splitRules(rule) });
}

async function withPrompt(
  json: boolean | undefined,
  use: (prompt: Prompt, output: Output) => Promise<void>,
): Promise<void> {
  const output = new Output(json);
  const prompt = new Prompt(output);
  try {
    await use(prompt, output);
  } finally {
    prompt.close();
  }
}

function play(game: string | undefined, flags: Flags): Promise<void> {
  return withPrompt(flags.json, async (prompt, output) => {
    const setup = game === undefined ? await chooseGame(prompt, output) : setupFrom(game, flags, playable);
    if (!setup) return;
    const [{ save }, terminalGame] = [
      flags,
      new TerminalGame({ playthrough: new Playthrough(setup) }, flags, prompt, output),
    ];
    if (save !== undefined) await withFile(() => checkSaveFile(save, prompt));
    await terminalGame.play();
  });
}

function resume(file: string, { json }: Flags): Promise<void> {
  return withPrompt(json, async (prompt, output) =>
    new TerminalGame(await openSaved(file), { save: file, isResumed: true }, prompt, output).play(),
  );
}

export async function runCommandLine(words: string[]): Promise<void> {
  if (words.length === 0) return play(undefined, {});

  const names = either(games.map(({ id }) => id));
  const program = new Command('homeroom')
    .description(
      'Play classic programming assignments, check programs for them, and see their odds. With no arguments, shows a menu.',
    )
    .version(version)
    .addHelpText('after', '\n"homeroom bunco" is short for "homeroom play bunco". In a game, /help lists the commands.')
    .configureOutput({
      outputError: (message) =>
        printError(
          capitalize(
            message
              .trim()
              .replace(/^error: /, '')
              .replaceAll('\n', ' '),
          ),
        ),
    })
    .exitOverride();

  program
    .command('play')
    .description('play a game')
    .argument('<game>', `${names}, or a game code`)
    .addOption(seedOption())
    .option('--outcomes <list>', 'script chance: yards (-3,0,15), rolls (111,512) or random judges (88,42)')
    .addOption(ruleOption())
    .option('--auto', 'play Bunco through without input')
    .addOption(saveOption())
    .addOption(jsonOption())
    .action(play);

  program
    .command('season')
    .description('play ten drives against ten opponents')
    .argument('[code]', 'a season code')
    .addOption(seedOption())
    .addOption(saveOption())
    .addOption(jsonOption())
    .action((code: string | undefined, flags: Flags) => {
      if (code !== undefined && flags.seed !== undefined)
        throw new Refusal('A season code has its own seed, so give the code or --seed, not both.');
      return play('season', { ...flags, seed: code === undefined ? flags.seed : readSeasonCode(code) });
    });

  program
    .command('standings')
    .description("rank a class's result codes for one season")
    .argument('<code>', 'the season code')
    .argument('<file>', "a chat's lines or a form's CSV, with a name and a result code on each")
    .addOption(new Option('--by <order>', 'rank by best calls or by wins').choices(ORDERS).default('calls'))
    .addOption(jsonOption())
    .action(async (code: string, file: string, flags: { by: Order; json?: boolean }) =>
      (await import('./standings')).showStandings(code, file, flags),
    );

  program
    .command('resume')
    .description('go on with a saved game, and keep saving it')
    .argument('<file>', 'a .homeroom file')
    .addOption(jsonOption())
    .action(resume);

  program
    .command('replay')
    .description('show a saved game')
    .argument('<file>', 'a .homeroom file')
    .addOption(jsonOption())
    .action((file: string, { json }: Flags) => replay(file, new Output(json)));

  program
    .command('odds')
    .description("work out a game's exact odds")
    .argument('<game>', 'a game or a game code')
    .addOption(ruleOption())
    .addOption(jsonOption())
    .action((game: string, flags: Flags) => showOdds(setupFrom(game, flags), flags.json ?? false));

  program
    .command('simulate')
    .description('play many games and report the average')
    .argument('<game>', 'a game or a game code')
    .option('--games <count>', 'how many, up to a billion', '1,000,000')
    .option('--strategy <name>', 'for football: run, pass, coin or best (the default)')
    .addOption(seedOption())
    .option('--threads <count>', 'how many threads to use; the totals are the same on any number')
    .addOption(ruleOption())
    .addOption(jsonOption())
    .action((game: string, flags: Flags & SimulateOptions) => runSimulation(setupFrom(game, flags), flags));

  program
    .command('check')
    .description("check students' own programs against the rules")
    .argument('<game>', 'a game or a game code')
    .argument('<path...>', "one student's work: a file, a folder or a zip")
    .option('--class', "each path is a folder or a zip of many students' work")
    .addOption(ruleOption())
    .addOption(repeatable('--skip <rule>', "leave out a rule that your handout doesn't ask for"))
    .addOption(jsonOption())
    .option('--rubric <file>', 'give marks, by a CSV of Rule,Points')
    .option('--csv <file>', 'write a mark sheet, with a row for each student')
    .option('--feedback <folder>', 'write a page for each student')
    .option('--gradebook <file>', "Canvas's gradebook, Moodle's worksheet, or any CSV with a column of names")
    .option('--marks <file>', 'write that gradebook here, with the marks filled in')
    .option('--column <heading>', "the gradebook's column for the marks")
    .option('--name-column <heading>', "the gradebook's column of names")
    .option('--return <zip>', 'write the feedback as the zip that Canvas or Moodle takes back')
    .option('--python [path]', "use this machine's own Python, which isn't sealed, for numpy or the like")
    .option('--java <path>', 'the JDK to run programs with')
    .addHelpText(
      'after',
      '\nPython programs run sealed, on a Python that is built in. Java and --python are guarded, but not sealed.',
    )
    .action(async (game: string, paths: string[], flags: Flags & CheckOptions) => {
      const setup = setupFrom(game, flags);
      await (await import('./check')).check(setup, paths, flags);
    });

  const [first = ''] = words;
  const isSubcommand = first === 'help' || program.commands.some((command) => command.name() === first);
  await program.parseAsync(isSubcommand || first.startsWith('-') ? words : ['play', ...words], { from: 'user' });
}
