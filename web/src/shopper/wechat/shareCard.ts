// The card that WeChat's own menu sends. It stays until it is replaced, so every later screen has to replace it.
import { computed, onScopeDispose, ref, type Ref, shallowRef, watch } from 'vue'
import { type Router, useRouter } from 'vue-router'
import { thumbnailOf } from '@/shared/pictures'
import { pageAddress, publicAddress, shareCode, sharedLink } from '@/shared/sharing/links'
import { siteLogo, siteName } from '@/shared/site'
import type { Preview } from '../sharing/shared'
import { askWeChat, usesWeChat } from './sdk'

interface Card {
  title: string
  desc: string
  link: string
  imgUrl: string
}

const shown = shallowRef<Ref<Preview | undefined>>()
const isSet = ref(false)
let newest = 0
let followsRouter = false

async function cardFor(router: Router): Promise<Card> {
  const preview = shown.value?.value
  const imgUrl = publicAddress(thumbnailOf(preview?.picture ?? siteLogo.value))
  if (preview) {
    const link = sharedLink(preview.subject, await shareCode().catch(() => undefined))
    return { title: preview.title, desc: preview.description, link, imgUrl }
  }
  const { fullPath, meta, path } = router.currentRoute.value
  const isPrivate = meta.needsLogin || path.startsWith('/login')
  return { title: siteName.value, desc: '', link: pageAddress(isPrivate ? '/' : fullPath), imgUrl }
}

async function update(router: Router): Promise<void> {
  const request = ++newest
  const isWanted = (): boolean => request === newest
  isSet.value = false
  const { desc, ...card } = await cardFor(router)
  const [toChats] = await Promise.all([askWeChat('updateAppMessageShareData', { ...card, desc }, isWanted), askWeChat('updateTimelineShareData', card, isWanted)])
  if (isWanted()) isSet.value = toChats
}

/** Makes it the card while the calling component lasts. Tells whether WeChat has taken it. */
export function useShareCard(preview: Ref<Preview | undefined>): Readonly<Ref<boolean>> {
  if (!usesWeChat() || !preview.value) return computed(() => false)
  const router = useRouter()
  // A picture's address is a shop's own text, and may be no address at all.
  const refresh = (): void => void update(router).catch(() => undefined)
  if (!followsRouter) router.afterEach(() => setTimeout(() => shown.value || refresh()))
  followsRouter = true
  shown.value = preview
  watch(preview, refresh, { immediate: true })
  onScopeDispose(() => shown.value === preview && (shown.value = undefined))
  return isSet
}
