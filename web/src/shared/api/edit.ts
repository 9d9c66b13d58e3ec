// Saves an edit without undoing what someone else has saved since it was opened.
import { ApiError, isOutcomeUnknown, isRefusal } from './client'

/** What can be edited, as plain values. Pictures are joined, as the API has them. */
export type Editable<Values> = { [Member in keyof Values]: string | number | boolean | undefined }

export interface Version<Values> {
  values: Values
  revision?: number
}

/** A member that both people changed, to different values. */
export interface Clash<Values> {
  member: keyof Values & string
  mine: Values[keyof Values]
  theirs: Values[keyof Values]
}

/** Nothing was saved. Show both values, and save again with those that the person chooses. */
export class EditConflict<Values> extends ApiError {
  constructor(
    refusal: ApiError,
    readonly clashes: Clash<Values>[],
  ) {
    super(refusal.code, refusal.message, refusal.status)
  }
}

export interface Edit<Values> {
  opened: Version<Values>
  /** `changes` has only the members that changed. One that was emptied is there, as undefined. */
  save: (changes: Partial<Values>, revision: number | undefined) => Promise<unknown>
  reload: () => Promise<Version<Values>>
}

const maxTries = 4

/** Call it when the form opens. It gives the function that saves what was typed, which may throw `EditConflict`. */
export function startEdit<Values extends Editable<Values>>({ opened, save, reload }: Edit<Values>): (typed: Values) => Promise<void> {
  // What the person has seen of each member.
  const seen = { ...opened.values }
  // Changes whose reply was lost. The server may hold them, so they are nobody else's, and taking one back is a change.
  const unsure: Partial<Values>[] = []

  return async (typed) => {
    const members = Object.keys({ ...seen, ...typed }) as (keyof Values & string)[]
    const changed = members.filter((member) => typed[member] !== seen[member] || unsure.some((lost) => member in lost))
    if (changed.length === 0) return
    const changes = Object.fromEntries(changed.map((member) => [member, typed[member]])) as Partial<Values>

    // Each save starts from the opened revision, since the person has not seen all of any later one.
    for (let tries = 1, revision = opened.revision; ; tries++) {
      try {
        await save(changes, revision)
        Object.assign(seen, changes)
        unsure.length = 0
        return
      } catch (error) {
        if (isOutcomeUnknown(error)) unsure.push(changes)
        if (!isRefusal(error, 'edited_meanwhile') || tries === maxTries) throw error
        const latest = await reload()
        const clashes = changed
          .map((member) => ({ member, mine: typed[member], theirs: latest.values[member] }))
          .filter(({ member, mine, theirs }) => theirs !== mine && theirs !== seen[member])
          .filter(({ member, theirs }) => !unsure.some((lost) => member in lost && lost[member] === theirs))
        for (const { member, theirs } of clashes) seen[member] = theirs
        if (clashes.length > 0) throw new EditConflict<Values>(error as ApiError, clashes)
        revision = latest.revision
      }
    }
  }
}
