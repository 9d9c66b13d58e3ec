import { api, send } from '@/shared/api/client'
import { sendUntilSure } from '@/shared/api/once'
import { site } from '@/shared/site'

export const messageKinds = ['saleMessages', 'expiryMessages'] as const
export type MessageKind = (typeof messageKinds)[number]

/** A site sends only the kinds for which it has a template. */
export function templateOf(kind: MessageKind): string | undefined {
  return site().wechat?.[kind === 'saleMessages' ? 'saleTemplate' : 'expiryTemplate']
}

export async function setMessages(kind: MessageKind, isWanted: boolean): Promise<void> {
  await sendUntilSure(() => send(api.PUT('/wechat/messages', { body: { [kind]: isWanted } })))
}
