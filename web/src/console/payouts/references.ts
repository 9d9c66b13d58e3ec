import { api, send } from '@/shared/api/client'
import type { BodyAt } from '@/shared/api/types'
import { t } from './texts'

type Reference = BodyAt<'/admin/payouts/{id}/references', 'put'>['references'][number]

export function recordReferences(runId: number, references: Reference[]): Promise<unknown> {
  return send(api.PUT('/admin/payouts/{id}/references', { params: { path: { id: runId } }, body: { references } }))
}

// Two cells and no more, so that a pasted row of the bank's file is not taken for a reference.
const pair = /^([1-9]\d{0,14})[\s,;]+([^\s,;]{1,64})$/

/** Reads lines of a payout's number and its reference, or says which line is wrong. */
export function readReferences(text: string): { references: Reference[]; problem?: string } {
  const byPayout = new Map<number, string>()
  for (const [index, line] of text.normalize('NFKC').split('\n').entries()) {
    if (line.trim() === '') continue
    const [, id, reference] = pair.exec(line.trim()) ?? []
    if (!reference || byPayout.has(Number(id))) return { references: [], problem: t(reference ? 'repeatedLine' : 'badLine', { line: index + 1 }) }
    byPayout.set(Number(id), reference)
  }
  return { references: [...byPayout].map(([id, reference]) => ({ id, reference })) }
}
