<!-- Its slot holds the button that submits it. -->
<script setup lang="ts">
import { computed, ref, type WritableComputedRef } from 'vue'
import type { Shop } from '@/shared/api/types'
import PictureUploader from '@/shared/PictureUploader.vue'
import FormFields from '../editing/FormFields.vue'
import AppIcon from '../ui/AppIcon.vue'
import { type BlogInput, type Draft, valuesOf } from './draft'
import ShopPicker from './ShopPicker.vue'
import { t } from './texts'

defineProps<{ locked: boolean }>()
const emit = defineEmits<{ submit: [blog: BlogInput] }>()
const draft = defineModel<Draft>({ required: true })
const isUploading = defineModel<boolean>('uploading', { required: true })

function field<Name extends keyof Draft>(name: Name): WritableComputedRef<Draft[Name]> {
  return computed({ get: () => draft.value[name], set: (value) => (draft.value = { ...draft.value, [name]: value }) })
}

const title = field('title')
const content = field('content')
const pictures = field('pictures')
const shop = field('shop')
const isChoosingShop = ref(false)

function chooseShop({ id, name }: Shop): void {
  shop.value = { id, name }
  isChoosingShop.value = false
}

function submit(): void {
  if (shop.value) emit('submit', { ...valuesOf(draft.value), shopId: shop.value.id })
  else isChoosingShop.value = true
}
</script>

<template>
  <form class="stack" @submit.prevent="submit">
    <FormFields :locked="locked">
      <div class="panel stack">
        <PictureUploader v-model="pictures" v-model:busy="isUploading" />
        <label class="field">{{ t('title') }}<input v-model.trim="title" class="input" required maxlength="255" :placeholder="t('titleHint')" /></label>
        <label class="field">{{ t('content') }}<textarea v-model.trim="content" class="input" required rows="8" maxlength="20000" :placeholder="t('contentHint')" /></label>
      </div>
      <button type="button" class="shop panel row" aria-haspopup="dialog" @click="isChoosingShop = true">
        <AppIcon name="shop-o" class="link" />
        <b>{{ t('chooseShop') }}</b>
        <span class="chosen grow one-line link">{{ shop?.name }}</span>
        <AppIcon name="arrow" class="muted" />
      </button>
    </FormFields>
    <slot />
  </form>
  <ShopPicker v-if="isChoosingShop" @choose="chooseShop" @close="isChoosingShop = false" />
</template>

<style scoped>
.shop > :first-child { font-size: 18px; }
.chosen { text-align: right; }
</style>
