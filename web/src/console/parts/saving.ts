// The ways in which a `FormDialog` saves. A form's members have the API's names, so a refusal finds its field.
import { type Clash, type Editable, startEdit, type Version } from '@/shared/api/edit'
import { ApiError } from '@/shared/api/client'
import { sendUntilSure, useOnce } from '@/shared/api/once'
import { common } from '@/shared/texts'
import { showValue, type Value } from './values'

export type AnyClash = Clash<Record<string, Value>>

export interface Saving {
  /** Throws unless the form is saved. */
  save: () => Promise<void>
  /** Whether it may have been saved already. The form then cannot change, and `save` finds out. */
  isUnsure: () => boolean
  /** Puts someone else's value into the form. */
  adopt: (clash: AnyClash) => void
  show: (member: string, value: Value) => string
}

function trimmed<Form extends object>(form: Form): Form {
  return Object.fromEntries(Object.entries(form).map(([member, value]) => [member, typeof value === 'string' ? value.trim() : value])) as Form
}

interface Creation<Form, Result> {
  /** A form that got no answer opens again as it was sent, even after a reload. This names it on the device. */
  keepAs: string
  create: (form: Form, requestId: string) => Promise<Result>
  onSaved?: (result: Result) => unknown
}

export function useCreation<Form extends object, Result>(form: Form, { keepAs, create, onSaved }: Creation<Form, Result>): Saving {
  let refusal: unknown
  const once = useOnce(create, { keepAs: `console.${keepAs}`, onDone: (result) => onSaved?.(result), onRefused: (error) => (refusal = error) })
  Object.assign(form, once.pending)

  async function save(): Promise<void> {
    refusal = undefined
    await once.run(trimmed(form))
    if (once.isUnsure) throw new ApiError('outcome_unknown', common('outcomeUnknown'), 0)
    if (refusal) throw refusal
  }
  return { save, isUnsure: () => once.isUnsure, adopt: () => undefined, show: showValue }
}

/** For a form that sets a value, which does no harm twice. It is sent until it is answered. */
export function useSetting<Form extends object>(form: Form, set: (form: Form) => Promise<unknown>): Saving {
  async function save(): Promise<void> {
    const typed = trimmed(form)
    await sendUntilSure(() => set(typed))
  }
  return { save, isUnsure: () => false, adopt: () => undefined, show: showValue }
}

interface Editing<Form> {
  /** Of the values that the form has now. */
  revision: number
  change: (changes: Partial<Form>, revision: number | undefined) => Promise<unknown>
  reload: () => Promise<Version<Form>>
  show?: Saving['show']
}

/** Sends only what changed, until it is answered. If someone else has changed the same member, `save` throws `EditConflict`. */
export function useEditing<Form extends Editable<Form>>(form: Form, { revision, change, reload, show = showValue }: Editing<Form>): Saving {
  const saveEdit = startEdit<Form>({
    opened: { values: trimmed(form), revision },
    save: change,
    reload: () => reload().then((latest) => ({ ...latest, values: trimmed(latest.values) })),
  })

  async function save(): Promise<void> {
    const typed = trimmed(form)
    await sendUntilSure(() => saveEdit(typed))
  }
  return { save, isUnsure: () => false, adopt: ({ member, theirs }) => Object.assign(form, { [member]: theirs }), show }
}
