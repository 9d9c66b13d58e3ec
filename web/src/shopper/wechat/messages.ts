import { api, send } from '@/shared/api/client'
import { sendUntilSure } from '@/shared/api/once'
import { site } from '@/shared/site'

export const messageKinds = ['saleMessages', 'expiryMessages'] as const
export type MessageKind = (typeof messageKinds)[number]

/** A site sends only the kinds for which it has a template. */
export function templateOf(kind: MessageKind): string | undefined {
  return site().wechat?.[kind === 'saleMessages' ? 'saleTemplate' : 'expiryTemplate']
}

/** To the one message about that sale or order. */
export async function agreeTo(kind: MessageKind, id: number | string): Promise<void> {
  await sendUntilSure(() =>
    kind === 'saleMessages'
      ? send(api.PUT('/voucher/{id}/reminder/wechat', { params: { path: { id: Number(id) } } }))
      : send(api.PUT('/voucher-order/{id}/reminder/wechat', { params: { path: { id: String(id) } } })),
  )
}

export async function stopMessages(kind: MessageKind): Promise<void> {
  await sendUntilSure(() => send(api.PUT('/wechat/messages', { body: { [kind]: false } })))
}
