import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, it } from 'vitest';
import { fold, Pager } from '../../src/cli/terminal/page.ts';

const line = fc
  .array(fc.constantFrom(' ', '  ', 'input', 'a', '漢字', '/a/long/path/with/no/space'), {
    size: 'medium',
  })
  .map((words) => words.join(''));

it('folds a line to the width, and loses nothing but spaces', () => {
  fc.assert(
    fc.property(line, fc.integer({ min: 10, max: 100 }), (text, columns) => {
      const rows = fold(text, columns);
      expect(Math.max(...rows.map((row) => stringWidth(row)))).toBeLessThanOrEqual(columns);
      expect(rows.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    }),
  );
});

it('fills the screen exactly, and says so whenever a line is out of sight', () => {
  const keys = fc.array(fc.constantFrom('up', 'down', 'space', 'b', 'home', 'end'));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 60 }), keys, (length, pressed) => {
      const body = Array.from({ length }, (_, index) => `<${index}>`).join('\n');
      const page = new Pager();
      for (const key of ['none', ...pressed]) {
        page.press(key);
        const rows = page.render(body, 'footer', { columns: 80, rows: 24 });
        expect(rows).toHaveLength(24);
        expect(rows[22].includes('above')).toBe(!rows.includes('<0>'));
        expect(rows[22].includes('below')).toBe(!rows.includes(`<${length - 1}>`));
      }
    }),
  );
});

it('keeps the chosen line of a long list in sight', () => {
  const body = Array.from({ length: 36 }, (_, index) => `<${index}>`).join('\n');
  const page = new Pager();
  for (const chosen of [35, 0, 22, 23, 3]) {
    expect(page.render(body, 'footer', { columns: 80, rows: 24 }, chosen)).toContain(`<${chosen}>`);
  }
});

it('cuts a long path at the edge of the screen, so that it stays one link', () => {
  const text = `  at        /home/${'my course/'.repeat(9)}first-loop.ts:1:68`;
  expect(fold(text, 80)).toEqual([text.slice(0, 80), text.slice(80)]);
});
