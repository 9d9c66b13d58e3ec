// Brings a photo down to the size at which the server stores it, so that a phone uploads a tenth of the bytes.
const reducibleTypes = ['image/jpeg', 'image/png', 'image/webp']
const smallEnoughBytes = 1 << 20

// A long picture, such as a menu, keeps a width at which it can be read.
const usualLongSide = 2560
const readableShortSide = 1080

// Beyond these a phone's browser runs out of memory, or draws a blank. The server copes with far more.
const maxFileBytes = 48 << 20
const maxDecodedPixels = 65_000_000
const maxCanvasPixels = 16_000_000
const maxCanvasSide = 16_384

async function sidesOf(file: File): Promise<{ long: number; short: number }> {
  const image = new Image()
  await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject, src: URL.createObjectURL(file) }))
    .finally(() => URL.revokeObjectURL(image.src))
  return { long: Math.max(image.width, image.height), short: Math.min(image.width, image.height) }
}

async function redraw(file: File): Promise<Blob> {
  const { long, short } = await sidesOf(file)
  const side = Math.min(long, Math.max(usualLongSide, Math.ceil((readableShortSide * long) / short)))
  if (long * short > maxDecodedPixels || side > maxCanvasSide || (side * side * short) / long > maxCanvasPixels) return file

  // Unlike a bare canvas, it turns a photo upright in old browsers too.
  const { default: Compressor } = await import('compressorjs')
  return new Promise((success, error) => {
    new Compressor(file, {
      maxWidth: side,
      maxHeight: side,
      quality: 0.9,
      // Or a large PNG would become a JPEG, and lose its transparency.
      convertTypes: [],
      beforeDraw: (pen) => (pen.imageSmoothingQuality = 'high'),
      success,
      error,
    })
  })
}

/** Gives the file itself if it is small, or if this browser cannot make it smaller. */
export async function reducePhoto(file: File): Promise<Blob> {
  if (!reducibleTypes.includes(file.type) || file.size <= smallEnoughBytes || file.size > maxFileBytes) return file
  const reduced = await redraw(file).catch(() => file)
  return reduced.size < file.size ? reduced : file
}
