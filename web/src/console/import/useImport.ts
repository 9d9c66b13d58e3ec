import { onScopeDispose, shallowReactive, watch } from 'vue'
import { api, dataOf, fetchWithin, fileBody, isOutcomeUnknown, isRefusal, messageOf, send } from '@/shared/api/client'
import { sendOnce } from '@/shared/api/once'
import { newRequestId } from '@/shared/api/requestId'
import type { DataAt } from '@/shared/api/types'
import type { ImportSummary } from '../types'
import { type Source, sourceOf } from './source'

export const encodings = ['UTF-8', 'GBK', 'UTF-16'] as const
export const coordinateSystems = ['gcj02', 'wgs84', 'bd09'] as const

const timeoutMs = 30 * 60_000
const pollMs = 500

type Step = 'read' | 'preview' | 'import'

/** One of a file's own types, and the site's type that was chosen for it. */
export type TypeMatch = ImportSummary['unknownTypes'][number] & { typeId?: number }

export interface Import {
  encoding: (typeof encodings)[number]
  coordinates: (typeof coordinateSystems)[number]
  /** The type of the rows that have no known one. */
  typeId?: number
  matches: TypeMatch[]
  source?: Source
  running?: Step
  progress?: DataAt<'/admin/shop-import'>
  /** Of the preview, or once `isDone` of the import. */
  summary?: ImportSummary
  isDone: boolean
  problem?: string
  /** The id of an import that got no answer. The next import repeats it, and so finds out how it went. */
  unanswered?: string
  hasWrongEncoding: boolean
  needsType: boolean
  choose: (file: File) => Promise<void>
  submit: (step: 'preview' | 'import') => Promise<void>
}

export function useImport(): Import {
  const job = shallowReactive<Import>({ encoding: 'UTF-8', coordinates: 'gcj02', typeId: undefined, matches: [], isDone: false, hasWrongEncoding: false, needsType: false, choose, submit })
  let poller: number | undefined

  function forgetOutcome(): void {
    job.summary = job.problem = job.progress = job.unanswered = undefined
    job.isDone = job.hasWrongEncoding = job.needsType = false
  }

  async function run(step: Step, work: () => Promise<void>): Promise<void> {
    if (job.running) return
    forgetOutcome()
    job.running = step
    try {
      await work()
    } catch (error) {
      if (isRefusal(error, 'wrong_encoding')) job.hasWrongEncoding = true
      else if (isRefusal(error, 'type_needed')) job.needsType = true
      else job.problem = messageOf(error)
    } finally {
      clearInterval(poller)
      job.running = undefined
    }
  }

  async function readProgress(): Promise<void> {
    // The import's own request reports what goes wrong.
    job.progress = (await send(api.GET('/admin/shop-import')).catch(() => undefined)) ?? job.progress
  }

  // What was settled stays, so that it also serves the mended file, or the next part of a split one.
  function settled(): TypeMatch[] {
    return job.matches.filter(({ typeId }) => typeId)
  }

  function mapTypes(): string | undefined {
    return settled().map(({ name, typeId }) => `${name}=${typeId}`).join('\n') || undefined
  }

  function choose(file: File): Promise<void> {
    return run('read', async () => {
      job.source = undefined
      job.matches = settled()
      job.source = await sourceOf(file)
    })
  }

  async function submit(step: 'preview' | 'import'): Promise<void> {
    const { source, coordinates } = job
    if (!source) return
    const encoding = source.isWorkbook ? 'utf-8' : job.encoding.toLowerCase()
    const query = { dryRun: step === 'preview', encoding, coordinates, type: job.typeId?.toString(), mapTypes: mapTypes() }
    const requestId = job.unanswered ?? newRequestId()
    await run(step, async () => {
      poller = window.setInterval(readProgress, pollMs)
      const post = (requestId?: string): Promise<ImportSummary> =>
        dataOf(api.POST('/admin/shop-import', { params: { query: { ...query, requestId } }, ...fileBody(source.csv), fetch: fetchWithin(timeoutMs) }))
      try {
        job.summary = await (step === 'preview' ? post() : sendOnce(post, requestId))
      } catch (error) {
        if (step === 'import' && isOutcomeUnknown(error)) job.unanswered = requestId
        throw error
      }
      job.matches = [...settled(), ...job.summary.unknownTypes]
      job.isDone = step === 'import'
    })
  }

  // A preview holds only for the choices that it was made with.
  watch([() => job.encoding, () => job.coordinates, () => job.typeId, mapTypes], forgetOutcome)
  onScopeDispose(() => clearInterval(poller))
  return job
}
