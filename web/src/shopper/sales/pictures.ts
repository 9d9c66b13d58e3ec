import { splitPictures } from '@/shared/pictures'

/** A voucher without pictures of its own shows its shop's. */
export function picturesOf({ images, shopImages }: { images?: string; shopImages: string }): string[] {
  return splitPictures(images || shopImages)
}
