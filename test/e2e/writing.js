/** Steps that the Write screen's specs share. */
import { readFileSync } from 'node:fs';

export const TURTLE_FOOTBALL = readFileSync('test/students/football/f01/overtime.py', 'utf8');

/** Goes to an assignment's Write screen, and gives its parts. */
export async function writing(arcade, game = 'Football') {
  const { page, button, request } = arcade;
  await request('go', 'home');
  await button(`Write it: ${game}`).click();
  return partsOf(page);
}

export function partsOf(page) {
  const editor = page.getByRole('textbox', { name: 'Your program' });
  return {
    editor,
    answer: page.getByRole('textbox', { name: 'Answer' }),
    drawing: page.getByRole('img', { name: 'Turtle window' }),
    check: page.getByRole('region', { name: 'Check' }),
    marked: (kind) => editor.locator(`.cm-line.${kind}`),

    async write(program) {
      await editor.press('ControlOrMeta+a');
      await page.keyboard.insertText(program);
    },

    async run(program) {
      await this.write(program);
      await editor.press('ControlOrMeta+Enter');
    },
  };
}
