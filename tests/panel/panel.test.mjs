// One process, so that all share a browser.

import './reading.mjs';
import './asking.mjs';
import './arrows.mjs';
import './list.mjs';
import './keeping_place.mjs';
import './roles.mjs';
import './builds.mjs';
import './results.mjs';
import './many_flows.mjs';
import './changes.mjs';
import './hosted.mjs';
import './themes.mjs';
import { isFirefox } from './browser.mjs';

// These test the program's other formats, and not the page.
if (!isFirefox) await import('./exports.mjs');
