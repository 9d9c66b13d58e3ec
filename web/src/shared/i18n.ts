import { ref, watch } from 'vue'
import { createI18n } from 'vue-i18n'
import { readStored, writeStored } from './storage'

export type Language = 'zh' | 'en'
type Translations = readonly [chinese: string, english: string]
type Translate<Key> = (key: Key, values?: Record<string, string | number>) => string

function preferredLanguage(): Language {
  return (readStored('language') ?? navigator.language).startsWith('zh') ? 'zh' : 'en'
}

export const language = ref<Language>(preferredLanguage())

const { global: translator } = createI18n({ legacy: false, locale: language.value })

watch(
  language,
  (chosen) => {
    translator.locale.value = chosen
    document.documentElement.lang = chosen === 'zh' ? 'zh-CN' : 'en'
  },
  { immediate: true, flush: 'sync' },
)

export function toggleLanguage(): void {
  language.value = language.value === 'zh' ? 'en' : 'zh'
  writeStored('language', language.value)
}

/**
 * Registers a feature's texts and returns its `t`. Texts come in pairs, so neither language can lack one, and
 * they load with the code that uses them. The syntax is vue-i18n's; a value named `n` chooses the plural form.
 */
export function defineTexts<Key extends string>(feature: string, texts: Record<Key, Translations>): Translate<Key> {
  const entries = Object.entries<Translations>(texts)
  const column = (index: 0 | 1): Record<string, string> =>
    Object.fromEntries(entries.map(([key, pair]) => [key, pair[index]]))
  translator.mergeLocaleMessage('zh', { [feature]: column(0) })
  translator.mergeLocaleMessage('en', { [feature]: column(1) })
  return (key, values = {}) => translator.t(`${feature}.${key}`, values)
}
