import type { Scope } from '../data';

const plainWord = /^[\w./:-]+$/;

function quoteForPosix(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}

/** Double quotes mean the same to cmd and PowerShell while they hold none of these. Otherwise it is for PowerShell. */
function quoteForWindows(word: string): string {
  return /["$`%!\u201c-\u201e]/.test(word) ? `'${word.replace(/['\u2018-\u201b]/g, '$&$&')}'` : `"${word}"`;
}

/** The command that runs a step with its prerequisites, from the project's root, in the reader's shell. */
export function runCommand(id: string, { suiteFile }: Scope): string {
  const quote = navigator.userAgent.includes('Windows') ? quoteForWindows : quoteForPosix;
  const suite = suiteFile ? ['--suite', suiteFile.replace(/^-/, './-')] : [];
  return ['autoflowview', 'run', id, ...suite].map((word) => (plainWord.test(word) ? word : quote(word))).join(' ');
}
