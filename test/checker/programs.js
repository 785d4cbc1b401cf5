import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '../support/scratch';
import { homeroom } from '../terminal/command';

export const example = (path) => readFileSync(join('test/students', path), 'utf8');

export const BUNCO = `import random
total = 0
for target in range(1, 7):
    while True:
        dice = [random.randint(1, 6) for _ in range(3)]
        if dice.count(target) == 3:
            points = 21
        elif len(set(dice)) == 1:
            points = 5
        else:
            points = dice.count(target)
        total += points
        print("Round", target, "rolled", dice, "for", points, "points. Total:", total)
        if points == 0:
            break
`;

export const FOOTBALL = `import random, turtle
spot, down, to_go = 25, 1, 10
turtle.forward(250)
while True:
    turtle.setx(250 - 10 * spot)
    print("Down", down, "and", to_go, "on the", spot)
    if input("r or p? ") == "r":
        gain = random.randint(-3, 8)
    else:
        gain = random.randint(3, 15) if random.randint(1, 100) <= 50 else 0
    print("Gain of", gain)
    spot -= gain
    to_go -= gain
    down += 1
    if spot <= 0:
        print("You win")
        break
    if to_go <= 0:
        down, to_go = 1, 10
    if down > 4:
        print("You lose")
        break
`;

export const RAP = `names, ages, lines, averages = [], [], [], []
for who in (1, 2):
    names.append(input(f"Name of contestant {who}: "))
    ages.append(int(input("Age: ")))
for name in names:
    lines.append([input(f"{name}, line {number}: ") for number in (1, 2)])
for who in (0, 1):
    print("Here is", names[who])
    print(lines[who][0])
    print(lines[who][1])
for name in names:
    scores = [float(input(f"Judge {judge}, score for {name}: ")) for judge in (1, 2, 3)]
    averages.append(sum(scores) / 3)
    print(name, "averages", round(averages[-1], 2))
for who in (0, 1):
    if ages[who] < 18 and ages[1 - who] >= 18:
        averages[who] += 10
        print(names[who], "gets a bonus for being younger")
print(names[0] if averages[0] > averages[1] else names[1], "wins")
`;

export const inJava = (body) =>
  `public class Main { public static void main(String[] args) throws Exception {\n${body}\n} }\n`;

export function changed(source, from, to) {
  if (!source.includes(from)) throw new Error(`The program has no "${from}".`);
  return source.replace(from, to);
}

/** A scratch folder that holds these files. */
export function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** The JSON report on one student, with its rules by name. `work` is a Python program, or files by name. */
export function check(game, work, ...flags) {
  const folder = folderOf(typeof work === 'string' ? { 'game.py': work } : work);
  const { json, status } = homeroom(['check', game, folder, '--json', ...flags]);
  const [report] = json;
  const broken = report.rules.filter(({ verdict }) => verdict === 'broken').map(({ rule }) => rule);
  return { ...report, status, folder, broken, rule: Object.fromEntries(report.rules.map((rule) => [rule.rule, rule])) };
}
