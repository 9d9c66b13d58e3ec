import type { Arrival } from '../api/types'

/** A page whose link can say who shared it. */
export type Subject = Pick<Arrival, 'kind' | 'subjectId'>
export type Medium = NonNullable<Arrival['medium']>

const folders: Record<Subject['kind'], string> = { voucher: 'deals', shop: 'shops', blog: 'blogs' }

export function pathOf({ kind, subjectId }: Subject): string {
  return `/${folders[kind]}/${subjectId}`
}

export function subjectAt(path: string): Subject | undefined {
  const [, folder, id] = /^\/(\w+)\/([1-9]\d{0,14})\/?$/.exec(path) ?? []
  const kind = (Object.keys(folders) as Subject['kind'][]).find((one) => folders[one] === folder)
  return kind && { kind, subjectId: Number(id) }
}
