/**
 * Runs in the page, and imitates a browser's translator: it translates each run of text into capitals, now and a moment
 * after any change. Translators differ in what they do to the text nodes, which `manner` chooses.
 */
function translatePage(manner) {
  const done = new WeakMap();
  const fontWith = (text) => {
    const font = document.createElement('font');
    font.append(Object.assign(document.createElement('font'), { innerText: text }));
    return font;
  };
  const MANNERS = {
    'swaps each text for a font': (run) =>
      run.forEach((node) => node.replaceWith(fontWith(node.data.toUpperCase()))),
    'merges a sentence into one font'([first, ...rest], text) {
      first.parentNode.insertBefore(fontWith(text), first);
      for (const node of [first, ...rest]) node.parentNode.removeChild(node);
    },
    'rewrites a sentence in place'([first, ...rest], text) {
      first.data = text;
      done.set(first, text);
      for (const node of rest) node.remove();
    },
  };
  function translate(element) {
    if (element.matches('font, script, style, textarea, svg, [translate=no]')) return;
    const runs = [[]];
    for (const node of element.childNodes) {
      if (node instanceof Text) runs.at(-1).push(node);
      else runs.push([]);
    }
    for (const run of runs) {
      const text = run.map(({ data }) => data).join('');
      if (text.trim() && done.get(run[0]) !== text) MANNERS[manner](run, text.toUpperCase());
    }
    [...element.children].forEach(translate);
  }
  translate(document.body);
  let timer;
  new MutationObserver(() => {
    timer ??= setTimeout(() => {
      timer = undefined;
      translate(document.body);
    }, 20);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

export const TRANSLATOR_MANNERS = [
  'swaps each text for a font',
  'merges a sentence into one font',
  'rewrites a sentence in place',
];

export function startTranslating(page, manner = TRANSLATOR_MANNERS[0]) {
  return page.evaluate(translatePage, manner);
}
