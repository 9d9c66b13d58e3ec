import { watch } from 'vue'
import { token } from '@/shared/api/token'
import { keptForMe } from '@/shared/leftovers'
import { notify } from '../ui/notify'
import { t } from './texts'

/**
 * A login that ends closes every form, with no chance to ask. This keeps the members that were changed, and gives them
 * to `restore` when the same person next opens the form. Call it while the form is still as it was opened.
 */
export function keepOverLogin<Values extends object>(subject: string, current: () => Values, restore: (changes: Partial<Values>) => unknown): void {
  // Pairs, since JSON would drop an emptied member from an object.
  const kept = keptForMe<[string, unknown][]>('draft', subject)
  const opened = new Map(Object.entries(current()).map(([member, value]) => [member, JSON.stringify(value)]))

  function keepChanges(): void {
    const changes = Object.entries(current()).filter(([member, value]) => JSON.stringify(value) !== opened.get(member))
    if (changes.length > 0) kept.write(changes)
  }

  watch(token, keepChanges, { flush: 'sync' })

  const changes = kept.read()
  if (!changes) return
  kept.write(undefined)
  restore(Object.fromEntries(changes.map(([member, value]) => [member, value ?? undefined])) as Partial<Values>)
  notify(t('restored'))
}
