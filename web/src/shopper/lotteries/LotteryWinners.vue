<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import PersonRow from '../people/PersonRow.vue'
import EndlessList from '../ui/EndlessList.vue'
import { usePages } from '../ui/usePages'
import { t } from './texts'

const props = defineProps<{ lotteryId: number }>()

const winners = usePages((query) => dataOf(api.GET('/lottery/{id}/winners', { params: { path: { id: props.lotteryId }, query } })))
</script>

<template>
  <section class="panel stack" :aria-label="t('winners')">
    <h2>{{ t('winners') }}</h2>
    <EndlessList :pages="winners" :empty-text="t('noWinners')" compact>
      <PersonRow v-for="person in winners.items" :key="person.id" :person="person" />
    </EndlessList>
  </section>
</template>
