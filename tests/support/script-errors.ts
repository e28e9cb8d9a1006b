import { afterEach, expect } from 'vitest';
import { errorLists } from './helpers';

afterEach(() => {
  expect(errorLists.splice(0).flat()).toEqual([]);
});
