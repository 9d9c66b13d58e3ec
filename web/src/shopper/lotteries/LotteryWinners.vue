<script setup lang="ts">
import { computed } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { Lottery } from '@/shared/api/types'
import PersonRow from '../people/PersonRow.vue'
import EndlessList from '../ui/EndlessList.vue'
import { usePages } from '../ui/usePages'
import { t } from './texts'

const props = defineProps<{ lottery: Lottery }>()

const winners = usePages((query) => dataOf(api.GET('/lottery/{id}/winners', { params: { path: { id: props.lottery.id }, query } })))

// The list leaves out those who have deleted their accounts.
const leavers = computed<number>(() => (winners.finished ? props.lottery.awarded - winners.items.length : 0))
const leaversNote = computed<string | undefined>(() => (leavers.value > 0 ? t('winnersLeft', { n: leavers.value }) : undefined))
</script>

<template>
  <section class="panel stack" :aria-label="t('winners')">
    <h2>{{ t('winners') }}</h2>
    <EndlessList :pages="winners" :empty-text="leaversNote ?? t(lottery.entries > 0 ? 'noneAwarded' : 'noWinners')" compact>
      <PersonRow v-for="person in winners.items" :key="person.id" :person="person" />
      <p v-if="leaversNote" class="muted">{{ leaversNote }}</p>
    </EndlessList>
  </section>
</template>
