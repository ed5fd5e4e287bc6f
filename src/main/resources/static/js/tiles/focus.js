/**
 * A `ref` callback for a board's scene. A new one gets the focus that went with the old one, but never takes it from a
 * control. An element inside it with `data-focus` gets it instead.
 * @param {Element} [scene]
 */
export function takeFocus(scene) {
  queueMicrotask(() => {
    const target = scene?.querySelector("[data-focus]") ?? scene;
    const idle = document.activeElement?.matches("body, h1, .play-area");
    if (target instanceof HTMLElement && idle) target.focus();
  });
}
