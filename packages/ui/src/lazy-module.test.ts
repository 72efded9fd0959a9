import { expect, test, vi } from 'vitest';
import { lazyModule } from './lazy-module.js';

test('all who wait share one import, and the next to ask after a failure tries again', async () => {
  const module = { name: 'views' };
  const importModule = vi.fn<() => Promise<object>>();
  importModule.mockRejectedValueOnce(new TypeError('Failed to fetch the module.')).mockResolvedValue(module);
  const lazy = lazyModule(importModule);

  expect(await Promise.all([lazy.load(), lazy.load()])).toEqual([null, null]);
  expect(await Promise.all([lazy.load(), lazy.load()])).toEqual([module, module]);
  expect(await lazy.load()).toBe(module);
  expect(importModule).toHaveBeenCalledTimes(2);
});
