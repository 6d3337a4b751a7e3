// Bundles the extension into FOLDER/out, and writes the licences of all that it holds to FOLDER/THIRD-PARTY-NOTICES.txt.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const [folder] = process.argv.slice(2);
const { metafile } = await build({
  entryPoints: ['src/extension.ts'],
  outdir: join(folder, 'out'),
  bundle: true,
  minify: true,
  metafile: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
});

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
);
const notices = [...packages].sort().map((path) => {
  const licence = readdirSync(path).find((name) => /^licen[cs]e/i.test(name));
  if (!licence) throw new Error(`${path} has no licence file`);
  return `\n\n======== ${path.replace(/^.*node_modules\//, '')} ========\n\n${readFileSync(join(path, licence), 'utf8')}`;
});
const { AFV_NOTICES } = process.env;
const ofProgram = AFV_NOTICES ? readFileSync(AFV_NOTICES, 'utf8') : 'Auto Flow View contains the following software.\n';
writeFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), ofProgram + notices.join(''));
