<script setup lang="ts">
import { ref } from 'vue'
import { api, send } from '@/shared/api/client'
import type { Shop } from '@/shared/api/types'
import { splitPictures } from '@/shared/pictures'
import PictureUploader from '@/shared/PictureUploader.vue'
import { common } from '@/shared/texts'
import AppButton from '../ui/AppButton.vue'
import { confirm } from '../ui/confirm'
import { notify } from '../ui/notify'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import type { MyReview } from './reviews'
import StarInput from './StarInput.vue'
import { t } from './texts'

const { shop, review } = defineProps<{ shop: Shop; review?: MyReview }>()
const emit = defineEmits<{ done: [] }>()

const stars = ref(review?.stars ?? 0)
const text = ref(review?.text ?? '')
const pictures = ref(splitPictures(review?.images ?? ''))
const isUploading = ref(false)

const publish = useAction(
  async () => {
    await send(api.POST('/review', { body: { shopId: shop.id, stars: stars.value, text: text.value, images: pictures.value.join(',') } }))
    notify(t('published'))
    emit('done')
  },
  { inline: true },
)

const remove = useAction(async (id: number) => {
  if (!(await confirm(t('confirmDelete'), common('delete')))) return
  await send(api.DELETE('/review/{id}', { params: { path: { id } } }))
  emit('done')
})
</script>

<template>
  <form class="stack" @submit.prevent="publish.run()">
    <div class="panel stack">
      <h2>{{ shop.name }}</h2>
      <StarInput v-model="stars" />
      <label class="field">{{ t('text') }}<textarea v-model.trim="text" class="input" rows="6" maxlength="2000" :placeholder="t('textHint')" /></label>
      <PictureUploader v-model="pictures" v-model:busy="isUploading" />
    </div>
    <ProblemNote :text="publish.problem" />
    <AppButton submit :busy="publish.busy" :disabled="isUploading">{{ review ? common('save') : t('publish') }}</AppButton>
    <AppButton v-if="review" look="quiet" @click="remove.run(review.id)">{{ common('delete') }}</AppButton>
  </form>
</template>
