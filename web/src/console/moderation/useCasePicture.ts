import { onScopeDispose } from 'vue'
import { fetchFile } from '@/shared/api/download'
import { type Load, useLoad } from '@/shared/useLoad'

/** Loads an address for `<img>` that works even for hidden content, whose uploads only the admins' route serves. */
export function useCasePicture(address: string): Load<string> {
  let release: (() => void) | undefined
  let isInUse = true
  onScopeDispose(() => {
    isInUse = false
    release?.()
  })

  return useLoad(async () => {
    if (!address.startsWith('/imgs/')) return address
    const copy = URL.createObjectURL(await fetchFile(`/admin${address}`))
    release = () => URL.revokeObjectURL(copy)
    if (!isInUse) release()
    return copy
  })
}
