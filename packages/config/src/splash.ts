import { BELOW_FLOOR_MESSAGE, MEETS_FLOOR } from './browser-floor.ts'
import type { SiteFile } from './site.ts'

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

/**
 * Inline, so that the first paint has the site's colour before any file arrives. It keeps to old
 * CSS, as it also shows the message for a browser that is below the floor.
 */
export function splashStyle({ colour, ink }: SiteFile): string {
  return `
    html { background: ${colour}; }
    #splash {
      position: fixed; top: 0; right: 0; bottom: 0; left: 0; z-index: 1000; display: grid;
      place-content: center; justify-items: center; gap: 20px; padding: 24px;
      background: ${colour}; color: ${ink};
      font: 800 18px/1.4 var(--font, ui-rounded, system-ui, sans-serif); text-align: center;
    }
    #splash h1 { margin: 0; font-size: 34px; line-height: 1.15; }
    #splash p { margin: 0; max-width: 26em; padding: 16px 20px; border-radius: 16px;
      background: #fffdf7; color: #23283d; font-weight: 500; }
    #splash button { min-height: 48px; padding: 0 28px; border: 0; border-radius: 24px;
      background: #23283d; color: #fff; font: inherit; }
    #splash [role=progressbar] { width: 180px; height: 10px; border-radius: 5px; overflow: hidden;
      background: ${ink}33; }
    #splash [role=progressbar]::after { content: ''; display: block; height: 100%;
      background: ${ink}; animation: splash-fill 12s cubic-bezier(0, 1, 0.2, 0.9) both; }
    @keyframes splash-fill { from { transform: translateX(-96%); } to { transform: translateX(-3%); } }
    [data-state=ready] #splash, [data-state=error] #splash [role=progressbar],
    [data-state=loading] #splash > p, [data-state=loading] #splash > button,
    [data-browser=old] #splash > button, [data-browser=old] #splash p:not(#splash-old),
    html:not([data-browser=old]) #splash #splash-old { display: none; }
  `.replace(/\s+/g, ' ')
}

/**
 * Inline too, and in ES5: it reports the very files that failed to arrive. The shell explains errors
 * once it runs, so one that is left unexplained means that this browser could not run the shell.
 * It also starts the downloads that this address needs: see `preloadTags`.
 */
export const SPLASH_SCRIPT = `
  (function (root) {
    function stop(isOldBrowser) {
      if (root.getAttribute('data-state') !== 'loading') return;
      root.setAttribute('data-state', 'error');
      if (isOldBrowser) root.setAttribute('data-browser', 'old');
    }
    if (!(${MEETS_FLOOR})) stop(true);
    addEventListener('error', function (event) {
      var file = event.target.src || event.target.href || event.filename || '';
      if (file.indexOf(location.origin + '/') !== 0 || !/\\/assets\\/[^/]+\\.(js|css)$/.test(file)) return;
      if (event.target === window) setTimeout(stop, 0, true);
      else if (event.target.tagName === 'SCRIPT' || event.target.rel === 'stylesheet') stop(false);
    }, true);
    [].forEach.call(document.querySelectorAll('template[data-at]'), function (files) {
      if (new RegExp(files.getAttribute('data-at')).test(location.hash)) document.head.appendChild(files.content);
    });
    addEventListener('click', function (event) {
      if (event.target.id === 'splash-retry') location.reload();
    });
  })(document.documentElement);
`.replace(/\s+/g, ' ')

export function splashMarkup({ title }: SiteFile): string {
  return `
    <h1>${escapeHtml(title)}</h1>
    <div role="progressbar" aria-label="Loading"></div>
    <p role="alert">Part of this page could not be downloaded. Check your connection. Your progress is safe.</p>
    <p role="alert" id="splash-old">${BELOW_FLOOR_MESSAGE}</p>
    <button id="splash-retry" type="button">Try again</button>
    <noscript><p>This page needs JavaScript, which is switched off in this browser.</p></noscript>`
}
