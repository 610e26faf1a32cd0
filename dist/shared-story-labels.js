import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);

// src/story/labels.ts
var STORY_LABEL = "ralph";
var DASHBOARD_LABEL = "ralph-dashboard";
var PREFIX = `${STORY_LABEL}:`;
var STATUS_NAMES = ["queued", "working", "in-review", "paused", "needs-human"];
function statusLabel(status) {
  return `${PREFIX}${status}`;
}
var STATUS_LABELS = STATUS_NAMES.map(statusLabel);
function isStatusName(name) {
  return STATUS_NAMES.some((status) => status === name.toLowerCase());
}
function isStatusLabel(label) {
  return label.toLowerCase().startsWith(PREFIX) && isStatusName(label.slice(PREFIX.length));
}
function presetOfLabel(label) {
  if (!label.toLowerCase().startsWith(PREFIX) || isStatusLabel(label)) return void 0;
  return label.slice(PREFIX.length).trim().toLowerCase() || void 0;
}
function isStoryLabel(label) {
  return label.toLowerCase() === STORY_LABEL || presetOfLabel(label) !== void 0;
}

export {
  STORY_LABEL,
  DASHBOARD_LABEL,
  STATUS_NAMES,
  statusLabel,
  STATUS_LABELS,
  isStatusName,
  isStatusLabel,
  presetOfLabel,
  isStoryLabel
};
