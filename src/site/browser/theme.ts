// The theme follows the system until the switch is pressed.
import { orElse } from './store.ts';

const KEY = 'looplab:theme';
const root = document.documentElement;
const system = matchMedia('(prefers-color-scheme: dark)');

const isDark = (): boolean => (root.dataset.theme ? root.dataset.theme === 'dark' : system.matches);

export function applyTheme(): void {
  // If storage is blocked, nothing was chosen.
  const chosen = orElse(() => localStorage.getItem(KEY), null);
  if (chosen) root.dataset.theme = chosen;
}

export function wireThemeSwitch(): void {
  const button = document.querySelector('[data-theme-switch]');
  const show = (): void => button?.setAttribute('aria-pressed', String(isDark()));
  show();
  system.addEventListener('change', show);
  button?.addEventListener('click', () => {
    const chosen = isDark() ? 'light' : 'dark';
    root.dataset.theme = chosen;
    show();
    // If storage is blocked, the choice holds for this page alone.
    orElse(() => localStorage.setItem(KEY, chosen), undefined);
  });
}
