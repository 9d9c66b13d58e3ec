<!-- An order outlives its buyer's account, so the person may have no name any more. -->
<script setup lang="ts">
import { ElTag } from 'element-plus'
import { common } from '@/shared/texts'
import NamedPicture from '../parts/NamedPicture.vue'
import type { FoundPerson } from '../types'
import { t as userText } from '../users/texts'
import { t } from './texts'

defineProps<{ person: FoundPerson }>()
</script>

<template>
  <NamedPicture v-if="person.nickName" :src="person.icon" :note="`#${person.id} · ${t('joinedOn', { day: person.createTime.slice(0, 10) })}`" is-person>
    {{ person.nickName }} <ElTag v-if="person.isBanned" type="danger" round disable-transitions>{{ userText('banned') }}</ElTag>
  </NamedPicture>
  <NamedPicture v-else :note="`#${person.id}`" is-person>{{ common('formerUser') }}</NamedPicture>
</template>
