<!-- One shop of an application, new or claimed. -->
<script setup lang="ts">
import ChoiceChips from '../ui/ChoiceChips.vue'
import type { Branch } from './application'
import ClaimedShop from './ClaimedShop.vue'
import DuplicateHints from './DuplicateHints.vue'
import NewShopFields from './NewShopFields.vue'
import { t } from './texts'

defineProps<{ title: string; removable: boolean }>()
defineEmits<{ choose: []; remove: [] }>()
const branch = defineModel<Branch>({ required: true })

const kinds = ['open', 'claim'] as const

function claim(shopId: number): void {
  Object.assign(branch.value, { kind: 'claim', shopId })
}
</script>

<template>
  <section class="panel stack" :aria-label="title">
    <div class="row">
      <h2 class="grow">{{ title }}</h2>
      <button v-if="removable" type="button" class="link" data-single-tap @click="$emit('remove')">{{ t('removeBranch') }}</button>
    </div>
    <ChoiceChips v-model="branch.kind" class="kinds" :label="t('kind')" :choices="kinds" :name-of="t" />
    <template v-if="branch.kind === 'open'">
      <NewShopFields v-model="branch" />
      <DuplicateHints :shop="branch" @claim="claim" />
    </template>
    <ClaimedShop v-else v-model="branch.shopId" @choose="$emit('choose')" />
  </section>
</template>

<style scoped>
.kinds { flex-wrap: wrap; }
.kinds :deep([aria-pressed='false']) { background: var(--page); }
</style>
