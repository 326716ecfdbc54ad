import { render } from 'preact';
import { hold } from './holds.ts';
import './fatal.css';

let shown = false;

/** Replaces the page with what is wrong. The first reason stays, since later ones follow from it. */
export function showFatal(reason: string): void {
  if (shown) return;
  shown = true;
  hold();
  const page = document.createElement('main');
  page.className = 'fatal';
  document.body.replaceChildren(page);
  render(
    <>
      <img src="art/app-192.png" alt="" width={96} height={96} />
      <h1>The ranch cannot open</h1>
      <p role="alert">{reason}</p>
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </>,
    page,
  );
}
