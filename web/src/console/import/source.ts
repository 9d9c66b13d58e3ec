import { ApiError, maxFileBytes } from '@/shared/api/client'
import { askWorker } from '@/shared/askWorker'
import { t } from './texts'
import type { Conversion } from './workbook.worker'

/** A chosen file, as the server takes it. */
export interface Source {
  name: string
  csv: Blob
  /** Its CSV is then UTF-8. */
  isWorkbook: boolean
}

const zipSignature = 0x504b0304
const oldOfficeSignature = 0xd0cf11e0

function refuse(reason: Parameters<typeof t>[0]): never {
  throw new ApiError('invalid_file', t(reason), 400)
}

/** Throws ApiError for a file that cannot be sent. */
export async function sourceOf(file: File): Promise<Source> {
  if (file.size > maxFileBytes) refuse('tooLarge')
  // A copy, so that the import gets the bytes that were previewed, whatever happens to the file.
  const bytes = await file.arrayBuffer().catch(() => refuse('unreadable'))
  const signature = bytes.byteLength >= 4 ? new DataView(bytes).getUint32(0) : 0
  if (signature === oldOfficeSignature) refuse('oldWorkbook')
  if (signature !== zipSignature && !/\.xlsx$/i.test(file.name)) return { name: file.name, csv: new Blob([bytes]), isWorkbook: false }

  const worker = new Worker(new URL('./workbook.worker.ts', import.meta.url), { type: 'module' })
  const csv = await askWorker<Conversion>(worker, new Blob([bytes]))
  if (typeof csv === 'string') refuse(csv)
  if (csv.size > maxFileBytes) refuse('sheetTooLarge')
  return { name: file.name, csv, isWorkbook: true }
}
