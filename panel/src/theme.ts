import type { ThemeKind, ThemeToken } from './bridge';

let isChosen = false;

export function applyTheme(kind: ThemeKind, tokens: Partial<Record<ThemeToken, string>> = {}): void {
  isChosen = true;
  document.body.style.cssText = '';
  for (const [token, value] of Object.entries(tokens)) document.body.style.setProperty(`--${token}`, value);
  document.body.dataset.theme = kind;
}

function systemTheme(isDark: boolean, wantsContrast: boolean): ThemeKind {
  if (wantsContrast) return isDark ? 'high-contrast' : 'high-contrast-light';
  return isDark ? 'dark' : 'light';
}

/** VS Code names its theme in a class of the body, which styles/theme.css follows. */
export function followSystemTheme(): void {
  if (window.acquireVsCodeApi) return;
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const contrast = matchMedia('(prefers-contrast: more)');
  const update = (): void => {
    if (!isChosen) document.body.dataset.theme = systemTheme(dark.matches, contrast.matches);
  };
  dark.addEventListener('change', update);
  contrast.addEventListener('change', update);
  update();
}

export const themeKinds: ThemeKind[] = ['light', 'dark', 'high-contrast', 'high-contrast-light'];

export function nextTheme(): ThemeKind {
  return themeKinds[themeKinds.findIndex((kind) => kind === document.body.dataset.theme) + 1] ?? 'light';
}
