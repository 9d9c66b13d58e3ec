<!-- Opens when mounted. -->
<script setup lang="ts">
import { ElButton, ElDialog } from 'element-plus'
import { ref } from 'vue'
import { saveFrom } from '@/shared/api/download'
import LoadState from '@/shared/LoadState.vue'
import { drawCounterCard } from '@/shared/sharing/counterCard'
import { shareCode, sharedLink } from '@/shared/sharing/links'
import PrintedCard from '@/shared/sharing/PrintedCard.vue'
import { t as posterText } from '@/shared/sharing/texts'
import { useLoad } from '@/shared/useLoad'
import { isInWeChat } from '@/shared/weChat'
import type { ShopRow } from '../types'
import { t } from './texts'

const { shop } = defineProps<{ shop: ShopRow }>()
defineEmits<{ closed: [] }>()

const isOpen = ref(true)
// It will stand there for months, so it is not made without the code by which its visitors are counted.
const card = useLoad(async () => drawCounterCard(shop, sharedLink({ kind: 'shop', subjectId: shop.id }, await shareCode(), 'counter')))

function print(): void {
  window.print()
}
</script>

<template>
  <ElDialog v-model="isOpen" :title="posterText('counterCard')" width="min(440px, 100vw - 20px)" class="console-dialog" align-center append-to-body @closed="$emit('closed')">
    <LoadState :loading="card.loading" :error="card.error" @retry="card.reload">
      <img :src="card.data" :alt="posterText('counterCardOf', { name: shop.name })" />
      <p class="console-note">{{ t('cardHint') }}</p>
      <PrintedCard v-if="card.data" :src="card.data" />
    </LoadState>
    <template v-if="card.data" #footer>
      <template v-if="isInWeChat">{{ posterText('pressToSave') }}</template>
      <template v-else>
        <ElButton @click="saveFrom(card.data, `shop-${shop.id}.png`)">{{ posterText('save') }}</ElButton>
        <ElButton type="primary" @click="print">{{ posterText('print') }}</ElButton>
      </template>
    </template>
  </ElDialog>
</template>

<style scoped>
img { display: block; max-width: 100%; max-height: 55vh; margin: 0 auto 12px; border: 1px solid var(--line); }
</style>
