import type { McpUiHostContext, McpUiStyles } from '@modelcontextprotocol/ext-apps/app-bridge';

export const MAX_HEIGHT = 800;

const DARK = '(prefers-color-scheme: dark)';
/** The specification's colours, and the kit's tokens that they take. */
const COLORS = {
  '--color-background-primary': '--_background',
  '--color-background-secondary': '--_surface',
  '--color-background-tertiary': '--_surface',
  '--color-background-inverse': '--_text',
  '--color-text-primary': '--_text',
  '--color-text-secondary': '--_muted',
  '--color-text-tertiary': '--_muted',
  '--color-text-inverse': '--_background',
  '--color-text-info': '--_accent',
  '--color-text-danger': '--_danger',
  '--color-text-success': '--_success',
  '--color-text-warning': '--_warning',
  '--color-border-primary': '--_border',
  '--color-border-secondary': '--_border',
  '--color-ring-primary': '--_accent',
};

/** A token may hold `light-dark()` or `var()`, which would mean something else inside the app. */
function resolveColors(container: HTMLElement): Record<string, string> {
  const probe = container.appendChild(Object.assign(document.createElement('span'), { hidden: true }));
  const entries = Object.entries(COLORS).map(([name, token]) => {
    probe.style.color = `var(${token})`;
    return [name, getComputedStyle(probe).color] as const;
  });
  probe.remove();
  return Object.fromEntries(entries);
}

/** How the chat looks around an app. */
export function lookOf(container: HTMLElement): McpUiHostContext {
  const style = getComputedStyle(container);
  const schemes = style.colorScheme.split(' ');
  const isDark = schemes.includes('dark') && (!schemes.includes('light') || matchMedia(DARK).matches);
  const fonts = { '--font-sans': style.fontFamily, '--font-mono': style.getPropertyValue('--_font-mono') };
  return {
    theme: isDark ? 'dark' : 'light',
    styles: { variables: { ...resolveColors(container), ...fonts } as McpUiStyles },
    containerDimensions: { width: container.clientWidth, maxHeight: MAX_HEIGHT },
  };
}

/** Calls `onChange` when the width or the theme may have changed. */
export function watchLook(container: HTMLElement, onChange: () => void, signal: AbortSignal): void {
  const sizes = new ResizeObserver(onChange);
  sizes.observe(container);
  const attributes = new MutationObserver(onChange);
  for (const element of [document.documentElement, document.body, container.closest('.tc')]) {
    if (element) attributes.observe(element, { attributes: true });
  }
  matchMedia(DARK).addEventListener('change', onChange, { signal });
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    attributes.disconnect();
  });
}
