import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { shows, visitor } from '../support/browser.ts';
import { folderWith, looplab } from '../support/cli.ts';
import { DOUBLE, tinyCourse } from './runs.ts';

it('sorts and filters the class, and shows a student’s output as text', async () => {
  const cwd = folderWith({
    ...tinyCourse(),
    'class/ann/double.ts': DOUBLE,
    'class/zoë/double.ts': "export const double = () => console.log('<img src=x>');",
  });
  await looplab(['grade', 'class', '--course', 'course', '--out', 'out'], { cwd });
  const { page, go } = await visitor(pathToFileURL(join(cwd, 'out', '/')).href);
  await go('report.html');
  const names = () => page.locator('.grid .who:visible').allTextContents();

  expect(await names()).toEqual(['ann', 'zoë']);
  await page.getByRole('button', { name: 'Total' }).click();
  expect(await names()).toEqual(['zoë', 'ann']);
  await page.getByRole('searchbox').fill('ZOE');
  expect(await names()).toEqual(['zoë']);

  await page.locator('.grid tbody td.failed').click();
  await shows(page.getByRole('dialog'), /printed <img src=x>/);
});
