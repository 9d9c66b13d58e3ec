import { sendOrFindDone } from '@/shared/api/once'
import { onReturn } from '@/shared/onReturn'
import { type Load, useLoad } from '@/shared/useLoad'
import { useAction, useLoginCheck } from './useAction'

interface Options<State> {
  /** As a `Wish` has. */
  name: string
  read: () => Promise<State>
  isOn: (state: State) => boolean
  save: (wanted: boolean) => Promise<unknown>
}

export interface Switch<State> {
  state: Load<State>
  toggle: () => Promise<void>
}

/** Something that a person turns on and off, such as a reminder. One that cannot be read counts as off: on does no harm twice. */
export function useSwitch<State>({ name, read, isOn, save }: Options<State>): Switch<State> {
  const state = useLoad(read)
  const set = useAction(async (wanted: boolean) => {
    await sendOrFindDone(() => save(wanted), async () => isOn(await read()) === wanted)
    await state.reload()
  })
  const checkLogin = useLoginCheck({ name, fulfil: () => set.run(true) })
  onReturn(state.refresh)

  async function toggle(): Promise<void> {
    if (checkLogin()) await set.run(state.data === undefined || !isOn(state.data))
  }

  return { state, toggle }
}
