<!-- A person, the orders that the search named, and all their orders. -->
<script setup lang="ts">
import { ElButton } from 'element-plus'
import { computed, ref, useTemplateRef } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import { isAdmin } from '@/shared/session'
import OrderStory from '../orders/story/OrderStory.vue'
import OrderTable from '../orders/OrderTable.vue'
import { useTable } from '../parts/useTable'
import type { FoundPerson } from '../types'
import PersonName from './PersonName.vue'
import PhoneDialog from './PhoneDialog.vue'
import { t } from './texts'

const { person } = defineProps<{ person: FoundPerson }>()
const emit = defineEmits<{ phoneClosed: [newPhone?: string] }>()

const orders = useTable((paging) => dataOf(api.GET('/admin/orders', { params: { query: { ...paging, userId: person.id } } })))
const onlyMatch = computed<string | undefined>(() => (person.orderIds.length === 1 ? person.orderIds[0] : undefined))
const story = useTemplateRef('story')
const isChangingPhone = ref(false)
const newPhone = ref<string>()

function closePhoneDialog(): void {
  isChangingPhone.value = false
  emit('phoneClosed', newPhone.value)
  newPhone.value = undefined
}
</script>

<template>
  <div class="console-stack">
    <div class="console-card console-bar">
      <PersonName :person="person" />
      <div class="phone">
        <b>{{ person.phone }}</b>
        <ElButton v-if="person.nickName" :disabled="person.isBanned || (person.isAdmin && !isAdmin)" @click="isChangingPhone = true">{{ t('changePhone') }}</ElButton>
      </div>
    </div>
    <OrderStory v-if="onlyMatch" :id="onlyMatch" ref="story" @corrected="orders.load.reload" />
    <section v-else-if="person.orderIds.length > 1" class="console-card console-panel" :aria-label="t('matched')">
      <h2>{{ t('matched') }}</h2>
      <ElButton v-for="id in person.orderIds" :key="id" link type="primary" :tag="RouterLink" :to="`/console/orders/${id}`">{{ id }}</ElButton>
    </section>
    <section :aria-label="t('theirOrders')">
      <h2>{{ t('theirOrders') }}</h2>
      <OrderTable :table="orders" of-one-buyer @refunded="story?.reload()" />
    </section>
    <PhoneDialog v-if="isChangingPhone" :person="person" @changed="newPhone = $event" @closed="closePhoneDialog" />
  </div>
</template>

<style scoped>
h2 { margin: 0 0 8px; font-size: 16px; }
.phone { display: flex; align-items: center; gap: 14px; font-variant-numeric: tabular-nums; }
.console-panel .el-button { margin: 6px 14px 0 0; }
</style>
