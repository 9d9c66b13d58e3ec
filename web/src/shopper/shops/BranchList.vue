<!-- Some branches, the nearest first. It asks for the person's position only when they want it to. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import type { Shop } from '@/shared/api/types'
import { formatDistance } from '@/shared/format'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import { convert, metresBetween } from './geometry'
import { devicePlace, locate, locateIfAllowed, positionStatus, siteCentre } from './position'
import { t } from './texts'

type Branch = Pick<Shop, 'id' | 'name' | 'address' | 'x' | 'y'>

const props = defineProps<{ title: string; branches: Branch[] }>()

const nearestCount = 3
const showsAll = ref(false)

const shown = computed<(Branch & { distance: number })[]>(() => {
  const origin = convert(devicePlace.value ?? siteCentre())
  const measured = props.branches.map((branch) => ({ ...branch, distance: metresBetween(origin, branch) }))
  return measured.sort((a, b) => a.distance - b.distance).slice(0, showsAll.value ? undefined : nearestCount)
})

void locateIfAllowed()
</script>

<template>
  <section class="panel stack" :aria-label="title">
    <h2>{{ title }}</h2>
    <ul>
      <li v-for="branch in shown" :key="branch.id">
        <RouterLink :to="`/shops/${branch.id}`" class="row">
          <div class="grow">
            <b>{{ branch.name }}</b>
            <p class="muted">{{ branch.address }}</p>
          </div>
          <span class="muted">{{ formatDistance(branch.distance) }} <AppIcon name="arrow" /></span>
        </RouterLink>
      </li>
    </ul>
    <AppButton v-if="shown.length < branches.length" size="small" look="quiet" @click="showsAll = true">{{ t('allBranches', { n: branches.length }) }}</AppButton>
    <p v-if="!devicePlace" class="row muted">
      <span class="grow" aria-live="polite">{{ t(positionStatus ?? 'fromCentre') }}</span>
      <button type="button" class="link" @click="locate">{{ t('locate') }}</button>
    </p>
  </section>
</template>

<style scoped>
li a { padding: 8px 0; border-top: 1px solid var(--line); color: inherit; }
</style>
