// One process, so that all share a start of VS Code. Trust cannot be taken back, so its topic comes first.

import './trust.mjs';
import './opening_sources.mjs';
import './names.mjs';
import './keeping_up.mjs';
import './following_tabs.mjs';
import './results.mjs';
import './several_folders.mjs';
import './runs.mjs';
import './restarts.mjs';
