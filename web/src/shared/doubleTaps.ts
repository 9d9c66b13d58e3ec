import { onScopeDispose } from 'vue'

const doubleTapMs = 400
const fingerSlipPx = 32
const mouseSlipPx = 3

/** A label passes its click on to its field, so the two are one control. */
function controlOf(target: EventTarget | null): EventTarget | null {
  const control = target instanceof Element ? target.closest('a, button, input, label, summary, [role=button]') : null
  return (control instanceof HTMLLabelElement ? control.control : control) ?? target
}

/**
 * Drops the second half of a double tap if the first has put something else under the finger: a sheet, its backdrop,
 * the next row or another screen. Quick taps on one control, such as +, all count; its action guards itself while busy.
 */
export function useDoubleTapGuard(): void {
  let slipPx = mouseSlipPx
  let last: { control: EventTarget | null; x: number; y: number; time: number } | undefined

  function notePointer({ pointerType }: PointerEvent): void {
    slipPx = pointerType === 'mouse' ? mouseSlipPx : fingerSlipPx
  }

  function guard(event: MouseEvent): void {
    // The keyboard's clicks have no place.
    if (event.detail === 0) return
    const tap = { control: controlOf(event.target), x: event.clientX, y: event.clientY, time: event.timeStamp }
    if (last && tap.control !== last.control && tap.time - last.time < doubleTapMs && Math.hypot(tap.x - last.x, tap.y - last.y) <= slipPx) {
      event.preventDefault()
      event.stopPropagation()
    } else last = tap
  }

  window.addEventListener('pointerdown', notePointer, true)
  window.addEventListener('click', guard, true)
  onScopeDispose(() => {
    window.removeEventListener('pointerdown', notePointer, true)
    window.removeEventListener('click', guard, true)
  })
}
