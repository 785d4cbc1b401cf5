import type { Settings } from '../../main/host/storage/settings';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
export const prefersReducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Puts the settings where the style sheets can see them. */
export function applyAppearance({ theme, textSize, speed }: Settings): void {
  const systemTheme = prefersDark.matches ? 'dark' : 'light';
  const wanted = {
    theme: theme === 'system' ? systemTheme : theme,
    textSize,
    motion: speed === 'none' || prefersReducedMotion.matches ? 'off' : 'on',
  };
  const { dataset } = document.documentElement;
  for (const [name, value] of Object.entries(wanted)) {
    if (dataset[name] !== value) dataset[name] = value;
  }
}

export function watchAppearance(onChange: () => void): void {
  for (const query of [prefersDark, prefersReducedMotion]) query.addEventListener('change', onChange);
}
