import { ref, type Ref, watch } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import { type Draft, keepDraft, readDraft } from './draft'

interface KeptDraft {
  draft: Ref<Draft>
  /** How many pictures were taken out of the draft because the server no longer has them. */
  lostPictures: Ref<number>
  /** Has the server keep the pictures, and takes out those that are gone. Gives whether all were there. */
  keepPictures: () => Promise<boolean>
  discard: () => void
}

/** The draft of a new blog. Its text is kept on the device, and its pictures on the server. */
export function useDraft(): KeptDraft {
  const draft = ref(readDraft())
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

  const stopKeeping = watch(draft, keepDraft)
  // A failure can wait, since publishing asks again.
  watch(() => draft.value.pictures, () => keepPictures().catch(() => undefined), { immediate: true })

  function discard(): void {
    stopKeeping()
    keepDraft(undefined)
  }

  return { draft, lostPictures, keepPictures, discard }
}
