/** Loads the larger stand-ins, which only a page needs, and only in a browser that lacks the real thing. */
export function loadPagePolyfills(): Promise<unknown> {
  return Promise.all([
    'showModal' in document.createElement('dialog') || import('./dialog'),
    'ResizeObserver' in window || import('@juggle/resize-observer').then(({ ResizeObserver }) => Object.assign(window, { ResizeObserver })),
    // No query tells whether `gap` works in a flex box, but every browser that knows `inset` has it.
    CSS.supports('inset', '0') || import('./flexGap'),
  ])
}
