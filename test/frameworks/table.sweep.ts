import { expect, test } from 'vitest';
import { seed } from '../support/seed.ts';
import { tableFrom, tableOnPage } from './page.ts';

test.each([...Array(10).keys()])('the table is the same under seed number %i', async (at) => {
  expect(await tableFrom('--seed', String((seed + at) >>> 1), '--runs', '500')).toBe(tableOnPage);
});

test('the table is the same over every sequence of four moves', async () => {
  expect(await tableFrom('--exhaustive', '4')).toBe(tableOnPage);
});
