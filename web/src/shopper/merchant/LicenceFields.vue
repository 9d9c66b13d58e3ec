<script setup lang="ts">
import { computed } from 'vue'
import { today } from '@/shared/days'
import { splitPictures } from '@/shared/pictures'
import PictureUploader from '@/shared/PictureUploader.vue'
import type { Licence } from './application'
import { t } from './texts'

const licence = defineModel<Licence>({ required: true })
const isUploading = defineModel<boolean>('uploading')

const pictures = computed<string[]>({
  get: () => splitPictures(licence.value.licenceImage),
  set: ([address = '']) => (licence.value.licenceImage = address),
})
</script>

<template>
  <section class="panel stack" :aria-label="t('licence')">
    <div>
      <h2>{{ t('licence') }}</h2>
      <p class="muted">{{ t('licenceHint') }}</p>
    </div>
    <label class="field">{{ t('legalName') }}<input v-model.trim="licence.legalName" class="input" required maxlength="128" :placeholder="t('legalNameHint')" /></label>
    <label class="field">
      {{ t('creditCode') }}
      <input v-model.trim="licence.creditCode" class="input" required autocapitalize="characters" autocomplete="off" spellcheck="false" :placeholder="t('creditCodeHint')" />
    </label>
    <label class="field">{{ t('licenceUntil') }}<input v-model="licence.licenceUntil" class="input" type="date" :min="today()" max="9999-12-31" /></label>
    <div class="field" role="group" :aria-label="t('licencePicture')">
      {{ t('licencePicture') }}
      <PictureUploader v-model="pictures" v-model:busy="isUploading" :max="1" />
    </div>
  </section>
</template>
