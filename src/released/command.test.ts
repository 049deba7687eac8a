import { describe, test } from 'vitest';
import { useCommand } from '../cli/testing/command';
import { outcomesOf } from './testing/outcomes.js';
import { COMMANDS, expectAsReleased, RELEASE } from './testing/release';

const spritey = useCommand();

describe('the command does what the first release did', () => {
  test.concurrent.for(Object.keys(COMMANDS))('%s', async (name, { expect }) => {
    expectAsReleased(expect, await outcomesOf(spritey.entry(), COMMANDS[name], RELEASE), name);
  });
});
