import type { BodyAt } from '@/shared/api/types'
import { me } from '@/shared/session'
import { readStored, writeStored } from '@/shared/storage'

export interface Draft {
  title: string
  content: string
  pictures: string[]
  shop?: { id: number; name: string }
}

export type BlogInput = BodyAt<'/blog', 'post'>

// Per person, since people share devices.
function storageName(): string {
  return `draft.${me.value?.id}`
}

export function readDraft(): Draft {
  const blank: Draft = { title: '', content: '', pictures: [] }
  try {
    return { ...blank, ...(JSON.parse(readStored(storageName()) ?? '{}') as Partial<Draft>) }
  } catch {
    return blank
  }
}

/** `undefined` discards the draft. */
export function keepDraft(draft: Draft | undefined): void {
  writeStored(storageName(), draft && JSON.stringify(draft))
}
