// A script of its own, run before the game's, so that the page can say why when that one never starts.
import './shell.css';

function sayWhy(reason: string): void {
  const show = () => document.getElementById('loading-status')?.replaceChildren(reason);
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', show);
  else show();
}

function onError(event: Event): void {
  if (event instanceof ErrorEvent) {
    sayWhy(`The game could not start (${event.message}). Reload the page, or try a newer browser.`);
  } else if (event.target instanceof HTMLScriptElement && event.target.type === 'module') {
    sayWhy(
      location.protocol === 'file:'
        ? 'The game could not be loaded from a file. It needs a web server, such as the one that “npm start” runs.'
        : 'The game could not be loaded. Check your connection, then reload the page.',
    );
  }
}

// A failed download does not bubble, so it must be caught on the way down.
addEventListener('error', onError, true);

if (LIVE_RELOAD) new EventSource('changes').addEventListener('message', () => location.reload());
