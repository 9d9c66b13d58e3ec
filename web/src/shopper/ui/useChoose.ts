import { type LocationQueryRaw, useRouter } from 'vue-router'

/** Gives a function that puts a screen's choices into its address, so that a reload or a shared link shows the same. */
export function useChoose(): (changed: LocationQueryRaw) => void {
  const router = useRouter()
  return (changed) => void router.replace({ query: { ...router.currentRoute.value.query, ...changed } })
}
