// One process, so that all share a browser.

import './reading.mjs';
import './asking.mjs';
import './roles.mjs';
import './builds.mjs';
import './many_flows.mjs';
import './hosted.mjs';
import './themes.mjs';
import './exports.mjs';
