import { onScopeDispose } from 'vue'
import { onBeforeRouteLeave, useRouter } from 'vue-router'
import { isLoggedIn } from '@/shared/session'
import { forgetScreens, goBack } from '../layout/history'
import { confirm } from '../ui/confirm'
import { t } from './texts'

/**
 * Asks before the person leaves a form that has unsaved changes. Call the returned function once the form is done
 * with: it goes back without a question, or to `fallback` if there is nowhere to go back to.
 */
export function useLeaving(hasChanges: () => boolean, fallback: string): () => void {
  const router = useRouter()
  const { history } = router.options
  const formPosition = Number(history.state.position)
  let isOver = false
  const mustAsk = (): boolean => !isOver && isLoggedIn.value && hasChanges()

  function askBeforeUnload(event: BeforeUnloadEvent): void {
    if (!mustAsk()) return
    event.preventDefault()
    // Chrome before 119 heeds only this.
    event.returnValue = true
  }

  const stepsAway = (): number => Number(history.state.position) - formPosition

  async function askBeforeLeaving(): Promise<boolean> {
    const hasMoved = stepsAway() !== 0
    if (await confirm(t('confirmLeave'), t('discard'), t('keepEditing'))) return true
    if (!hasMoved) return false
    // Back may have been pressed again during the question, and a refusal makes the router undo only the last press.
    // So all are undone here, and the navigation is left unanswered.
    if (stepsAway() !== 0) history.go(-stepsAway(), false)
    return new Promise(() => undefined)
  }

  onBeforeRouteLeave(() => !mustAsk() || askBeforeLeaving())
  window.addEventListener('beforeunload', askBeforeUnload)
  onScopeDispose(() => {
    isOver = true
    window.removeEventListener('beforeunload', askBeforeUnload)
  })

  return () => {
    forgetScreens()
    // A slow save may end after the person has moved on.
    if (!isOver) goBack(router, fallback)
    isOver = true
  }
}
