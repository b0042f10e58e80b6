/**
 * A browser drops a click whose button is replaced or moved between down and up. This returns a function that makes a
 * change at once, or, while a control in `area` is held down, just after its click.
 * @param {HTMLElement} area
 * @returns {(change: () => void) => void}
 */
export function waitForRelease(area) {
  let isHeld = false;
  /** @type {(() => void)[]} */
  const waiting = [];
  const catchUp = () => {
    if (!isHeld) for (const change of waiting.splice(0)) change();
  };
  area.addEventListener('pointerdown', ({ button, target }) => {
    isHeld = button === 0 && !!(/** @type {Element} */ (target).closest('button, summary, label, a'));
  });
  // A context menu or another window can take the pointer away with no `pointerup`.
  for (const end of ['pointerup', 'pointercancel', 'contextmenu', 'blur']) {
    window.addEventListener(end, () => {
      isHeld = false;
      setTimeout(catchUp);
    });
  }
  return (change) => {
    waiting.push(change);
    catchUp();
  };
}
