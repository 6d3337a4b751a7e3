// Bundles the panel into a C++ file. Usage: node bundle.mjs FOLDER_WITH_NODE_MODULES OUTPUT.cpp

import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const [packages, output] = process.argv.slice(2);
const { buildSync } = createRequire(join(packages, 'package.json'))('esbuild');

function bundle(entry) {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(entry, import.meta.url))],
    absWorkingDir: packages,
    // An alias resolves from the working folder, so a copy installed for the linter is never taken.
    alias: { preact: 'preact' },
    bundle: true,
    minify: true,
    format: 'iife',
    target: ['chrome111', 'firefox115', 'safari16.4'],
    write: false,
    logLevel: 'warning',
  });
  return outputFiles[0].text.trimEnd();
}

const constant = (name, text) => `constinit const std::string_view ${name} = R"afv(${text})afv"sv;\n`;
const hash = (text) => `sha256-${createHash('sha256').update(text).digest('base64')}`;
const asset = (name, text) => constant(name, text) + constant(`${name}Hash`, hash(text));

writeFileSync(
  output,
  `#include "render/panel/assets.hpp"
namespace afv::render {
using namespace std::string_view_literals;
${asset('panelScript', `/*! Includes Preact: MIT licence, (c) Jason Miller */${bundle('src/main.tsx')}`)}
${asset('panelStyle', bundle('src/styles/index.css'))}
}
`,
);
