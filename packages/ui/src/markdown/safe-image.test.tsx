// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { SettingsContext } from '../settings.js';
import { SafeImage } from './safe-image.js';

afterEach(cleanup);

function loadedSource(src: string, imageOrigins: string[]): string | null | undefined {
  const { container } = render(
    <SettingsContext.Provider value={{ imageOrigins }}>
      <SafeImage src={src} alt="Chart" />
    </SettingsContext.Provider>,
  );
  return container.querySelector('img')?.getAttribute('src');
}

test.each([
  ['data:image/png;base64,AA', []],
  ['https://cdn.example/a.png', ['https://CDN.example/']],
  ['/a.png', ['self']],
])('%s loads at once, given %j', (src, origins) => {
  expect(loadedSource(src, origins)).toBe(src);
});

test.each([
  'https://cdn.example.evil.example/a',
  'https://cdn.example@evil.example/a',
  'https://cdn.example:8443/a',
  'http://cdn.example/a',
  '//evil.example/a',
  '/\\evil.example/a',
  '/\t/evil.example/a',
  'https:evil.example',
  'data:text/html,a',
  'javascript:a',
  '',
])('%j does not pass for a listed origin', (src) => {
  expect(loadedSource(src, ['self', 'https://cdn.example'])).toBeUndefined();
});

test("the page's own origin is not listed by default", () => {
  expect(loadedSource('/sign-out', [])).toBeUndefined();
});

test('a click loads that one URL', () => {
  const { rerender } = render(<SafeImage src="https://a.example/1" alt="Chart" />);
  fireEvent.click(screen.getByRole('button', { name: 'Chart Load image from a.example' }));
  expect(document.activeElement).toBe(screen.getByRole('img'));

  rerender(<SafeImage src="https://a.example/2" alt="Chart" />);
  expect(screen.queryByRole('img')).toBeNull();
});
