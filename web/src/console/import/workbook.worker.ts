// Turns an .xlsx file into CSV.
import '@/shared/polyfills'
import { unzipSync, zipSync } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import { csvOf } from './csv'

export type Conversion = Blob | 'emptyWorkbook' | 'damagedWorkbook' | 'sheetTooLarge'

// About the longest string that a browser can hold.
const maxXmlBytes = 500_000_000

async function convert(workbook: Blob): Promise<Conversion> {
  let xmlBytes = 0
  const parts = unzipSync(new Uint8Array(await workbook.arrayBuffer()), {
    filter: ({ name, originalSize }) => /\.(xml|rels)$/i.test(name) && (xmlBytes += originalSize) <= maxXmlBytes,
  })
  if (xmlBytes > maxXmlBytes) return 'sheetTooLarge'
  // The library inflates large parts in blob workers, which the site's policy forbids, so it gets them inflated.
  const sheets = await readWorkbook(zipSync(parts, { level: 0 }))
  const sheet = sheets.find(({ data }) => data.some((row) => row.some((cell) => cell !== null)))
  return sheet ? new Blob([csvOf(sheet.data)]) : 'emptyWorkbook'
}

self.onmessage = async ({ data }: MessageEvent<Blob>) => {
  self.postMessage(await convert(data).catch((): Conversion => 'damagedWorkbook'))
}
