const DOUBLE_CLICK_MS = 400;
const SAME_SPOT_PX = 24;

/**
 * Makes a double click or tap on a button in `area` one press. It goes by time and place, because the answer to the
 * first click may have put another button under the second.
 * @param {HTMLElement} area
 */
export function ignoreDoubleClicks(area) {
  /** @type {MouseEvent | undefined} */
  let press;
  /** @param {MouseEvent} click */
  const repeatsPress = ({ detail, timeStamp, clientX, clientY }) =>
    press &&
    Math.hypot(clientX - press.clientX, clientY - press.clientY) < SAME_SPOT_PX &&
    // The system's own count allows for people who have set a slower double click.
    (timeStamp - press.timeStamp < DOUBLE_CLICK_MS || detail === 2);

  /** @param {MouseEvent} click */
  const onClick = (click) => {
    const isFromKeyboard = click.detail === 0;
    if (isFromKeyboard) return;
    if (repeatsPress(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      const button = /** @type {Element} */ (click.target).closest('button');
      press = area.contains(button) ? click : undefined;
    }
  };
  document.addEventListener('click', onClick, { capture: true });
}
