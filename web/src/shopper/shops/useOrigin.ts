import { computed, type ComputedRef, reactive, watch } from 'vue'
import { type Filters, hidesSome } from './filters'
import { devicePlace, type Place, siteCentre } from './position'

export interface Origin {
  /** Where distances are measured from. */
  origin: ComputedRef<Place>
  /** Whether that is the site's centre because this type has something there, and nothing near the person. */
  isFaraway: ComputedRef<boolean>
}

interface Options<TypeId> {
  typeId: () => TypeId
  /** Within the widest radius, and without filters. */
  hasAnyAround: (place: Place, typeId: TypeId) => Promise<boolean>
}

type NoteNothingAt<TypeId> = (place: Place, query: Filters<string> & { typeId: TypeId }) => Promise<void>

/** Call `noteNothingAt` when a list's first page is empty. It may move the origin. */
export function useOrigin<TypeId>({ typeId, hasAnyAround }: Options<TypeId>): Origin & { noteNothingAt: NoteNothingAt<TypeId> } {
  const farawayTypes = reactive(new Set<unknown>())
  watch(devicePlace, () => farawayTypes.clear(), { flush: 'sync' })

  const isFaraway = computed<boolean>(() => farawayTypes.has(typeId()))
  const origin = computed<Place>(() => (!isFaraway.value && devicePlace.value) || siteCentre())

  const noteNothingAt: NoteNothingAt<TypeId> = async (place, query) => {
    if (place !== devicePlace.value) return
    const hasNoneNear = !hidesSome(query) || !(await hasAnyAround(place, query.typeId))
    if (hasNoneNear && (await hasAnyAround(siteCentre(), query.typeId)) && place === devicePlace.value) farawayTypes.add(query.typeId)
  }

  return { origin, isFaraway, noteNothingAt }
}
