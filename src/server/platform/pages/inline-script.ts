import { SIGNED_IN_COOKIE, STORAGE_KEYS } from '@/shared/storage-keys';

/** The id of the `<template>` that holds a page's scripts until they are wanted. */
export const HELD_SCRIPTS_ID = 'scripts';

export const OLD_BROWSER_ID = 'old-browser';

/** Arrays got this method in exactly the oldest version of each browser in package.json's `browserslist`. */
export const FLOOR_METHOD = 'at';

/** For a tab in the background, which paints nothing. */
const MAX_HOLD_MS = 500;

/**
 * Picks light or dark: the visitor's choice unless the mode is locked, else the theme's, else the system's. It also marks a visitor who is
 * probably signed in, so that CSS can hold back the guest's controls.
 */
const BEFORE_PAINT = [
  'var d=document.documentElement.dataset,m;',
  `try{m=localStorage.getItem("${STORAGE_KEYS.mode}");`,
  `if(sessionStorage.getItem("${STORAGE_KEYS.token}")||/\\b${SIGNED_IN_COOKIE}=1/.test(document.cookie))d.resuming=""}catch(e){}`,
  'if(!("locked"in d)&&(m=="light"||m=="dark"))d.mode=m;',
  'else if(!d.mode)d.mode=matchMedia("(prefers-color-scheme:dark)").matches?"dark":"light";',
];

/**
 * A guest's page is whole without scripts, so they wait for its first paint and leave the network to its pictures and
 * fonts. A member's page and the back office need them to show anything, and get them at once.
 */
const START_SCRIPTS = [
  'addEventListener("DOMContentLoaded",function(){',
  `var t=document.getElementById("${HELD_SCRIPTS_ID}");`,
  'function start(){if(t.isConnected)t.replaceWith(document.importNode(t.content,true))}',
  'if("resuming"in d||!("served"in d))return start();',
  `setTimeout(start,${MAX_HOLD_MS});new PerformanceObserver(start).observe({type:"paint",buffered:true})})`,
];

/** Notes that a form inside `EarlyInput` was submitted before its script arrived, which then carries that out. */
const HOLD_SUBMITS = [
  'addEventListener("submit",function(e){var h=e.target.closest("[data-early]");',
  'if(h){e.preventDefault();h.dataset.early="submitted"}});',
];

const SHOW_NOTICE = [
  'addEventListener("DOMContentLoaded",function(){',
  'document.getElementById("root").style.display="none";',
  `document.getElementById("${OLD_BROWSER_ID}").style.display="block"})`,
];

/** The one script in a page's own text. It runs before anything is drawn, and is ES5 so that any browser can read it. */
export const INLINE_SCRIPT = [
  `if([].${FLOOR_METHOD}){`,
  ...BEFORE_PAINT,
  ...HOLD_SUBMITS,
  ...START_SCRIPTS,
  '}else ',
  ...SHOW_NOTICE,
].join('');
