<script setup lang="ts">
import AppIcon from '../ui/AppIcon.vue'
import { useSwitch } from '../ui/useSwitch'
import { isFavourite, type Kind, setFavourite } from './favourites'
import { t } from './texts'

const { kind, subjectId } = defineProps<{ kind: Kind; subjectId: number }>()

const { state, toggle } = useSwitch({
  name: `favourite.${kind}.${subjectId}`,
  read: () => isFavourite(kind, subjectId),
  isOn: (isOn) => isOn,
  save: (wanted) => setFavourite(kind, subjectId, wanted),
})
</script>

<template>
  <button type="button" class="icon-button" :aria-label="t('favourite')" :aria-pressed="state.data === true" @click="toggle">
    <AppIcon :name="state.data ? 'star' : 'star-o'" />
  </button>
</template>

<style scoped>
[aria-pressed='true'] { color: var(--brand); }
</style>
