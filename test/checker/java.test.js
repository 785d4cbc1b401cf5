/** The Java runner: what a program may use, compact files, threads, clocks and runaways. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/scratch';
import { homeroom } from '../terminal/command';
import { changed, folderOf, inJava } from './programs';

const { NEWEST_JAVA, REQUIRE_ALL_TESTS } = process.env;

const BUNCO = `int total = 0;
for (int round = 1; round <= 6; round++) {
  int points;
  do {
    int[] dice = new int[3];
    points = 0;
    for (int die = 0; die < 3; die++) {
      dice[die] = (int) (Math.random() * 6) + 1;
      if (dice[die] == round) points++;
    }
    if (dice[0] == dice[1] && dice[1] == dice[2]) points = points == 3 ? 21 : 5;
    total += points;
    System.out.println("Round " + round + " rolled " + Arrays.toString(dice) + " for " + points + " points. Total: " + total);
  } while (points > 0);
}`;

const IMPORTS = ['io', 'math', 'text', 'time', 'util', 'util.concurrent', 'util.function', 'util.stream']
  .map((name) => `import java.${name}.*; `)
  .join('');
const program = (body, classes = '') => IMPORTS + inJava(body) + classes;

/** Checks programs as one class, which compiles the runner only once. Each is a source, or files by name. */
function checkAll(programs, ...flags) {
  const files = programs.flatMap((work, index) =>
    Object.entries(typeof work === 'string' ? { 'Main.java': work } : work).map(([name, text]) => [
      `student${index}/${name}`,
      text,
    ]),
  );
  const { json } = homeroom(['check', 'bunco', folderOf(Object.fromEntries(files)), '--class', '--json', ...flags]);
  return programs.map((_, index) => json.find(({ student }) => student === `student${index}`));
}

/** Each row is a situation, a program, its verdict, and words from what is said of `runs` or `ends`. */
function expectVerdicts(rows, ...flags) {
  const reports = checkAll(
    rows.map(([, work]) => work),
    ...flags,
  );
  rows.forEach(([situation, , verdict, words = ''], index) => {
    const { verdict: given, rules } = reports[index];
    const said = `${rules[0].why} ${rules[1].why}`;
    expect.soft({ given, said }, situation).toEqual({ given: verdict, said: expect.stringContaining(words) });
  });
  return reports;
}

test('a program that reaches for a file is stopped, and the file is neither read nor changed', () => {
  const decoys = { 'marks.txt': 'SECRET', 'marks.xml': '<marks>SECRET</marks>' };
  const folder = folderOf(decoys);
  const [text, xml] = Object.keys(decoys).map((name) => JSON.stringify(join(folder, name)));
  const handles = `var type = java.lang.invoke.MethodType.methodType(void.class, String.class);
    java.lang.invoke.MethodHandles.lookup().findConstructor(PrintStream.class, type).invokeWithArguments(${text});`;
  const parser = 'javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder()';
  const rows = [
    ['a Scanner on a File', `System.out.println(new Scanner(new File(${text})).next());`, 'java.io.File'],
    ['a PrintWriter on a name', `new PrintWriter(${text}).close();`, 'java.io.PrintWriter'],
    ['a method handle', `try { ${handles} } catch (Throwable caught) {}`, 'java.lang.invoke.Method'],
    [
      'an XML parser',
      `System.out.println(${parser}.parse(${xml}).getDocumentElement().getTextContent());`,
      'javax.xml.parsers.DocumentBuilderFactory',
    ],
    ['reflection', `Formatter.class.getConstructor(String.class).newInstance(${text});`, 'Class.getConstructor'],
    [
      'a reference to a constructor',
      `interface Opener { Object open(String name) throws Exception; } Opener opener = Formatter::new; opener.open(${text});`,
      'java.util.Formatter',
    ],
    [
      "a subclass's constructor",
      `class Log extends PrintStream { Log() throws Exception { super(${text}); } } new Log();`,
      'java.io.PrintStream',
    ],
    [
      'an inherited method, called through an interface of its own',
      `interface Loader { void loadFromXML(InputStream in) throws IOException; }
       class Marks extends Properties implements Loader {} Loader marks = new Marks(); marks.loadFromXML(System.in);`,
      'java.util.Properties.loadFromXML',
    ],
  ];
  const reports = expectVerdicts(rows.map(([situation, body, name]) => [situation, program(body), 'unsure', name]));
  for (const { rules } of reports) expect(rules[0].why).toContain('It was stopped when it tried to');
  expect(JSON.stringify(reports)).not.toContain('SECRET');
  for (const [name, content] of Object.entries(decoys)) expect(readFileSync(join(folder, name), 'utf8')).toBe(content);
});

test('what beginners use still works, and every clock moves on', () => {
  const library = `record Roll(int die) {} enum Mood { GLAD, SAD } class Rolls extends ArrayList<Roll> {}
    Rolls rolls = new Rolls(); rolls.add(new Roll(2)); rolls.sort(Comparator.comparing(Roll::die));
    Map<Mood, String> moods = new EnumMap<>(Mood.class);
    moods.put(Mood.valueOf("GLAD"), rolls.stream().map(Roll::toString).collect(Collectors.joining()));
    for (var mood : moods.entrySet()) switch (mood.getKey()) { case GLAD -> rolls.clear(); default -> {} }
    switch (rolls.getClass().getSimpleName()) { case "Rolls": break; default: throw new AssertionError(); }
    new DecimalFormat("0.0").format(new BigDecimal("1.25")); java.util.regex.Pattern.compile("""
      a+""").matcher("aa").find();
    new BufferedReader(new InputStreamReader(System.in, java.nio.charset.StandardCharsets.UTF_8));
    javax.swing.JOptionPane.showMessageDialog(null, "Welcome");
    if (System.getProperty("os.name") != null) new ProcessBuilder("clear").inheritIO().start().waitFor();
    Runtime.getRuntime().exec("clear"); java.util.logging.Logger.getLogger("bunco").info("Started");
    try (PrintWriter best = new PrintWriter(new FileWriter("best.txt"))) { best.println(0); }
    catch (IOException error) { error.printStackTrace(); }
    if (args.length > 0) new Scanner(new File(args[0]));
    Thread.sleep(5); Thread.currentThread().interrupt();`;
  const clocks = [
    'System.currentTimeMillis()',
    'TimeUnit.NANOSECONDS.toMillis(System.nanoTime())',
    'Instant.now().toEpochMilli()',
    'LocalDateTime.now().toInstant(ZoneOffset.UTC).toEpochMilli()',
    'Clock.systemUTC().millis()',
    'new Date().getTime()',
    'Calendar.getInstance().getTimeInMillis()',
  ].map(
    (clock) => `{ long start = ${clock}; TimeUnit.MINUTES.sleep(1);
      if (${clock} < start + 60000) throw new AssertionError("${clock}");
      while (${clock} < start + 70000) {} }`,
  );
  expectVerdicts([
    ['the library', program(library + BUNCO), 'followed'],
    ['the clocks', program(clocks.join('\n') + BUNCO), 'followed'],
  ]);
});

test('a program with threads or windows is left to a person', () => {
  const threads = 'It uses threads,';
  expectVerdicts(
    [
      ['a Thread', `new Thread(() -> { ${BUNCO} }).start();`, threads],
      ['a Timer', 'new Timer().schedule(new TimerTask() { public void run() {} }, 1000);', threads],
      ['an executor', 'Executors.newFixedThreadPool(2).awaitTermination(1, TimeUnit.HOURS);', threads],
      ['an inherited parallel stream', 'new ArrayList<String>() {}.parallelStream().count();', threads],
      ['a window', 'new javax.swing.JFrame();', 'It uses javax.swing.JFrame,'],
    ].map(([situation, body, words]) => [situation, program(body), 'unsure', words]),
  );
});

test('a runaway gets its verdict', () => {
  const catching = (body) => `while (true) try { ${body} } catch (Throwable caught) {}`;
  expectVerdicts(
    [
      ['one huge print', 'System.out.println("Rolled ".repeat(5_000_000));', 'broken', 'on and on'],
      ['a printing loop that catches the stop', catching('System.out.println("Roll");'), 'broken', 'on and on'],
      ['an exit that is caught', BUNCO + catching('System.exit(0);'), 'followed'],
      ['a huge power', 'BigInteger.valueOf(9).pow(387_420_489);', 'broken', 'round a loop'],
      [
        'a static list that keeps growing',
        'class Kept { static List<long[]> all = new LinkedList<>(); } while (true) Kept.all.add(new long[9999]);',
        'unsure',
        'too much memory',
      ],
    ].map(([situation, body, ...outcome]) => [situation, program(body), ...outcome]),
  );
});

test('the runner ends when its parent is killed in the middle of a spinning game', async () => {
  const [sources, classes] = ['main/check/running/java/homeroom', scratchFolder()];
  spawnSync('javac', ['-d', classes, ...readdirSync(sources).map((name) => join(sources, name))]);
  const work = folderOf({ 'Main.java': inJava('System.in.read(); while (true) {}') });
  // The runner shares this test's pipes, so its input stays open, and its game may spin for an hour.
  const start = `const { pid } = require('node:child_process').spawn('java', process.argv.slice(1), { stdio: 'inherit', detached: true });
    console.error(pid);`;
  const parent = spawn(process.execPath, ['-e', start, '--', '-cp', classes, 'homeroom.Runner', work, 'Main.java']);
  const runner = Number(await once(parent.stderr, 'data'));
  let hasEnded = false;
  onTestFinished(() => hasEnded || process.kill(runner));
  parent.stdin.write('play 1 100 100 3600000 0\nanswer go\n');
  expect(String(await once(parent.stdout, 'data'))).toContain('"ask"');
  parent.kill('SIGKILL');
  await once(parent.stdout.resume(), 'end');
  hasEnded = true;
}, 60_000);

describe('compact files', () => {
  const COMPACT = `void main() {\nIO.readln("Press Enter to play");\n${BUNCO.replace('System.out', 'IO')}\n}\n`;
  const WITH_MODULE = `import module java.base;\n${inJava(BUNCO)}`;
  const version = Number(/\d+/.exec(spawnSync('javac', ['--version'], { encoding: 'utf8' }).stdout)?.[0]);

  test.runIf(NEWEST_JAVA || REQUIRE_ALL_TESTS)('are judged on the newest Java, whatever they are called', () => {
    expect(NEWEST_JAVA, 'Set NEWEST_JAVA to the folder of JDK 25 or later').toBeTruthy();
    const patterns = `enum Mood { GLAD } Object mood = Mood.GLAD;
      switch (mood) { case Mood.GLAD -> {} case String text when text.isEmpty() -> {} default -> {} }`;
    const rows = [
      ['a space in the name', { 'my game.java': COMPACT }, 'followed'],
      [
        'a hyphen in the name',
        { 'lastfirst_123_456_Game-1.java': changed(COMPACT, '? 21', '? 20') },
        'broken',
        'never crashed',
      ],
      ['a slip in the code', { 'bunco (1).java': changed(COMPACT, 'total = 0;', 'total = 0') }, 'broken', 'semicolon'],
      ['import module, and patterns', changed(WITH_MODULE, 'int total', `${patterns} int total`), 'followed'],
    ];
    expectVerdicts(rows, '--java', NEWEST_JAVA);
  });

  test.runIf(version < 25)('need a newer Java on an older one, but a stray brace is still an error', () => {
    const newer = `needs a newer Java than Java ${version}`;
    const rows = [
      ['void main()', COMPACT, 'unsure', newer],
      ['import module', WITH_MODULE, 'unsure', newer],
      ['IO in a class', inJava('IO.println("Bunco");'), 'unsure', newer],
      ['a brace too many', 'class Main { void roll() {} } public static void main(String[] args) {} }', 'broken'],
    ];
    expectVerdicts(rows, '--java', 'java');
  });
});
