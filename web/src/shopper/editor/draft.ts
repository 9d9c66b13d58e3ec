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

/** Spacing is left out, since the server may tidy it. */
export function isSameBlog(one: BlogValues, other: BlogValues): boolean {
  const essence = ({ title, content, images, shopId }: BlogValues): string => JSON.stringify([title, content, images, shopId], (_, value: unknown) => (typeof value === 'string' ? value.replace(/\s/g, '') : value))
  return essence(one) === essence(other)
}
