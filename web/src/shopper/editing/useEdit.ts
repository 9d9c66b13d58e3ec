import { shallowReactive } from 'vue'
import { isOutcomeUnknown, messageOf } from '@/shared/api/client'
import { type Clash, type Edit, type Editable, EditConflict, startEdit } from '@/shared/api/edit'
import { sendUntilSure } from '@/shared/api/once'
import { t } from './texts'

export interface Editing<Values> {
  busy: boolean
  problem: string | undefined
  /** What was changed elsewhere too. Saving again overwrites it. */
  clashes: Clash<Values>[]
  save: (typed: Values) => Promise<void>
}

export function differ<Values extends Editable<Values>>(one: Values, other: Values): boolean {
  return (Object.keys(one) as (keyof Values)[]).some((member) => one[member] !== other[member])
}

/** `startEdit`, with the state that a form shows. */
export function useEdit<Values extends Editable<Values>>(edit: Edit<Values>, onSaved: () => void): Editing<Values> {
  const saveChanges = startEdit(edit)
  const editing = shallowReactive<Editing<Values>>({
    busy: false,
    problem: undefined,
    clashes: [],
    async save(typed) {
      if (editing.busy) return
      Object.assign(editing, { busy: true, problem: undefined, clashes: [] })
      try {
        await sendUntilSure(() => saveChanges(typed))
        onSaved()
      } catch (error) {
        if (error instanceof EditConflict) editing.clashes = (error as EditConflict<Values>).clashes
        else editing.problem = isOutcomeUnknown(error) ? t('maybeSaved') : messageOf(error)
      } finally {
        editing.busy = false
      }
    },
  })
  return editing
}
