import { api, send } from '@/shared/api/client'

export const phonePattern = '1[3-9][0-9]{9}'

/** Has a code sent to the phone. Only the demo returns it. */
export async function requestCode(phone: string): Promise<string | undefined> {
  return (await send(api.POST('/user/code', { body: { phone } })))?.code
}
