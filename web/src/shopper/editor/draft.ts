import { me } from '@/shared/session'
import { readStored, writeStored } from '@/shared/storage'

export interface Draft {
  title: string
  content: string
  pictures: string[]
  shop?: { id: number; name: string }
}

/** A draft as the API takes it. */
export interface BlogValues {
  title: string
  content: string
  images: string
  shopId?: number
}

export type BlogInput = Required<BlogValues>

export function valuesOf({ title, content, pictures, shop }: Draft): BlogValues {
  return { title, content, images: pictures.join(','), shopId: shop?.id }
}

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
