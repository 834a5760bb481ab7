// The theme follows the system until the switch is pressed.
const KEY = 'looplab:theme';
const root = document.documentElement;
const system = matchMedia('(prefers-color-scheme: dark)');

const isDark = (): boolean => (root.dataset.theme ? root.dataset.theme === 'dark' : system.matches);

export function applyTheme(): void {
  try {
    const chosen = localStorage.getItem(KEY);
    if (chosen) root.dataset.theme = chosen;
  } catch {
    // Storage is blocked, so nothing was chosen.
  }
}

export function wireThemeSwitch(): void {
  const button = document.querySelector('[data-theme-switch]');
  const show = (): void => button?.setAttribute('aria-pressed', String(isDark()));
  show();
  system.addEventListener('change', show);
  button?.addEventListener('click', () => {
    root.dataset.theme = isDark() ? 'light' : 'dark';
    show();
    try {
      localStorage.setItem(KEY, root.dataset.theme);
    } catch {
      // Then the choice holds for this page alone.
    }
  });
}
