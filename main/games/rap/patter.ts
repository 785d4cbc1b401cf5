/** The MC's own lines. The seed picks among them, so that one battle always replays in the same words. */
import { pickWording } from '../../engine/luck';
import type { Who } from './rules';

export const welcome = (seed: string) =>
  pickWording(seed, 1, [
    'Yo, yo, yo! Make some noise, and welcome to Scona Rap Battle!',
    'Lights up, phones down, and welcome to Scona Rap Battle!',
    'Two mics, three judges, one belt: welcome to Scona Rap Battle!',
    'We are live from the gym, so welcome to Scona Rap Battle!',
  ]);

export function introduce(seed: string, who: Who, name: string, age: number): string {
  const first = [
    `Say what's up to our first contestant, ${name}, age ${age}. We recorded the raps earlier, so let's hear those beats!`,
    `First up, at age ${age}, it's ${name}. We recorded the raps earlier today. Roll the tape!`,
    `Our first contestant is ${name}, age ${age}. The raps were recorded earlier, and this one is cued up!`,
  ];
  const second = [
    `Now stepping to the mic, contestant two is ${age} and goes by ${name}. Drop it!`,
    `Here with the answer is ${name}, age ${age}. Play the tape!`,
    `Across the stage, at age ${age}, give it up for ${name}. Hit it!`,
  ];
  return pickWording(seed, 2 + who, who === 0 ? first : second);
}

export function react(seed: string, who: Who): string {
  const first = [
    'Whoa, that was fire!',
    'Somebody check the smoke alarm!',
    'The back row felt that one!',
    'Now that is how you open a show!',
  ];
  const second = [
    'Hot mic! Judges, this one is going to be close.',
    'What a comeback! Over to you, judges.',
    'I would not want to be a judge tonight. Cards up!',
  ];
  return pickWording(seed, 4 + who, who === 0 ? first : second);
}
