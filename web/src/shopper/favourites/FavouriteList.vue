<!-- The favourites of one kind. Each can be removed here, since a withdrawn deal has no page left to do that on. -->
<script setup lang="ts" generic="Item extends { id: number }">
import { reactive } from 'vue'
import { messageOf } from '@/shared/api/client'
import { sendOrFindDone } from '@/shared/api/once'
import { onReturn } from '@/shared/onReturn'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import EndlessList from '../ui/EndlessList.vue'
import { notify } from '../ui/notify'
import { type PageQuery, usePages } from '../ui/usePages'
import { isFavourite, type Kind, setFavourite } from './favourites'
import { t } from './texts'

const props = defineProps<{ kind: Kind; read: (page: PageQuery) => Promise<Item[]>; nameOf: (item: Item) => string; browseAt: string }>()
defineSlots<{ default: (props: { item: Item }) => unknown }>()

const pages = usePages(props.read)
onReturn(pages.refresh)

const leaving = reactive(new Set<number>())

async function remove(id: number): Promise<void> {
  leaving.add(id)
  try {
    await sendOrFindDone(() => setFavourite(props.kind, id, false), async () => !(await isFavourite(props.kind, id)))
    pages.items = pages.items.filter((item) => item.id !== id)
    // The later ones have moved up, so the next page would skip one.
    if (!pages.finished) await pages.refresh()
  } catch (error) {
    notify(messageOf(error))
  } finally {
    leaving.delete(id)
  }
}
</script>

<template>
  <EndlessList :pages="pages" :empty-text="t(`${kind}None`)">
    <div v-for="item in pages.items" :key="item.id" class="favourite" role="group" :aria-label="nameOf(item)">
      <slot :item="item" />
      <p class="foot">
        <button type="button" class="muted" :disabled="leaving.has(item.id)" @click="remove(item.id)"><AppIcon name="star" class="link" /> {{ t('remove') }}</button>
      </p>
    </div>
    <template #empty><AppButton :to="browseAt">{{ t('browse') }}</AppButton></template>
  </EndlessList>
</template>

<style scoped>
.favourite { border-radius: var(--radius); background: #fff; }
.foot { margin: 0 12px; border-top: 1px dashed var(--line); text-align: right; }
.foot button { min-height: 38px; padding-left: 16px; }
button:disabled { opacity: 0.5; }
</style>
