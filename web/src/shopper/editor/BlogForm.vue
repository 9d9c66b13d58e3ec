<script setup lang="ts">
import { ref, reactive, watch } from 'vue'
import type { Shop } from '@/shared/api/types'
import PictureUploader from '@/shared/PictureUploader.vue'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import type { BlogInput, Draft } from './draft'
import ShopPicker from './ShopPicker.vue'
import { t } from './texts'

const props = defineProps<{ initial: Draft; action: string; busy: boolean; problem?: string }>()
const emit = defineEmits<{ edit: [draft: Draft]; submit: [blog: BlogInput] }>()

const draft = reactive<Draft>({ ...props.initial })
const isUploading = ref(false)
const isChoosingShop = ref(false)

watch(draft, () => emit('edit', draft))

function chooseShop({ id, name }: Shop): void {
  draft.shop = { id, name }
  isChoosingShop.value = false
}

function submit(): void {
  const { title, content, pictures, shop } = draft
  if (shop) emit('submit', { title, content, images: pictures.join(','), shopId: shop.id })
  else isChoosingShop.value = true
}
</script>

<template>
  <form class="stack" @submit.prevent="submit">
    <div class="panel stack">
      <PictureUploader v-model="draft.pictures" v-model:busy="isUploading" />
      <label class="field">{{ t('title') }}<input v-model.trim="draft.title" class="input" required maxlength="255" :placeholder="t('titleHint')" /></label>
      <label class="field">{{ t('content') }}<textarea v-model.trim="draft.content" class="input" required rows="8" maxlength="20000" :placeholder="t('contentHint')" /></label>
    </div>
    <button type="button" class="shop panel row" aria-haspopup="dialog" @click="isChoosingShop = true">
      <AppIcon name="shop-o" class="link" />
      <b>{{ t('chooseShop') }}</b>
      <span class="chosen grow one-line link">{{ draft.shop?.name }}</span>
      <AppIcon name="arrow" class="muted" />
    </button>
    <ProblemNote :text="problem" />
    <AppButton submit :busy="busy" :disabled="isUploading">{{ action }}</AppButton>
  </form>
  <ShopPicker v-if="isChoosingShop" @choose="chooseShop" @close="isChoosingShop = false" />
</template>

<style scoped>
.shop > :first-child { font-size: 18px; }
.chosen { text-align: right; }
</style>
