<!-- The members that someone else changed while the form was open, with both values. -->
<script setup lang="ts">
import { ElAlert } from 'element-plus'
import { fieldName, type Label } from '@/shared/api/fieldLabels'
import { words } from '../texts'
import MemberValue from './MemberValue.vue'
import type { AnyClash, Saving } from './saving'

defineProps<{ clashes: AnyClash[]; show: Saving['show']; labels?: Record<string, Label> }>()
</script>

<template>
  <ElAlert type="warning" :title="words('conflict')" :closable="false" show-icon>
    <table>
      <thead>
        <tr><td /><th scope="col">{{ words('theirs') }}</th><th scope="col">{{ words('mine') }}</th></tr>
      </thead>
      <tbody>
        <tr v-for="{ member, theirs, mine } in clashes" :key="member">
          <th scope="row">{{ fieldName(labels?.[member] ?? member) }}</th>
          <td v-for="(value, side) in [theirs, mine]" :key="side"><MemberValue :member="member" :value="value" :text="show(member, value)" /></td>
        </tr>
      </tbody>
    </table>
  </ElAlert>
</template>

<style scoped>
table { border-collapse: collapse; color: var(--text); }
th, td { padding: 2px 18px 2px 0; text-align: left; vertical-align: top; }
th { color: var(--muted); font-weight: 400; white-space: nowrap; }
</style>
