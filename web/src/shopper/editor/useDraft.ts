import { ref, type Ref, watch } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import { newRequestId } from '@/shared/api/requestId'
import { keptForMe } from '@/shared/leftovers'
import { type Draft, isSameBlog, valuesOf } from './draft'

/** The id goes wherever the draft goes, so the server publishes it once, from whichever tab and on whichever day. */
type NewDraft = Draft & { requestId: string }

interface KeptDraft {
  draft: Ref<NewDraft>
  /** How many pictures were taken out of the draft because the server no longer has them. */
  lostPictures: Ref<number>
  /** Has the server keep the pictures, and takes out those that are gone. Gives whether all were there. */
  keepPictures: () => Promise<boolean>
  discard: () => void
}

/** The draft of a new blog. Its text is kept on the device, and its pictures on the server. */
export function useDraft(): KeptDraft {
  const kept = keptForMe<NewDraft>('draft')
  const draft = ref<NewDraft>({ title: '', content: '', pictures: [], requestId: newRequestId(), ...kept.read() })
  const lostPictures = ref(0)

  async function keepPictures(): Promise<boolean> {
    const images = draft.value.pictures.join(',')
    const gone = images ? await dataOf(api.POST('/upload/keep', { body: { images } })) : []
    const pictures = draft.value.pictures.filter((address) => !gone.includes(address))
    if (pictures.length < draft.value.pictures.length) {
      lostPictures.value += draft.value.pictures.length - pictures.length
      draft.value = { ...draft.value, pictures }
    }
    return gone.length === 0
  }

  const stopKeeping = watch(draft, kept.write, { immediate: kept.read() !== undefined })
  // A failure can wait, since publishing asks again.
  watch(() => draft.value.pictures, () => keepPictures().catch(() => undefined), { immediate: true })

  function discard(): void {
    stopKeeping()
    // Another tab may have written on.
    const latest = kept.read()
    if (latest && isSameBlog(valuesOf(latest), valuesOf(draft.value))) kept.write(undefined)
  }

  return { draft, lostPictures, keepPictures, discard }
}
