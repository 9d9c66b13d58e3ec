import js from '@eslint/js'
import compat from 'eslint-plugin-compat'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import typescript from 'typescript-eslint'

// src/shared/polyfills supplies these, and all of the language that tsconfig.json allows.
const polyfills = ['AbortSignal.timeout', 'ResizeObserver']

// What the oldest browsers in package.json lack, and the plugin cannot see.
const tooNew = [
  ['Literal[regex.pattern=/\\(\\?<[=!]/], Literal[value=/\\(\\?<[=!]/], TemplateElement[value.raw=/\\(\\?<[=!]/]', 'A lookbehind needs iOS 16.4.'],
  ['Literal[regex.flags=/[dv]/]', 'This flag needs iOS 15 or later.'],
  ['Literal[bigint], Identifier[name=/^(BigInt|(get|set)?Big(Int|Uint)64(Array)?)$/]', 'BigInt needs iOS 14.'],
  ['Identifier[name=/^(structuredClone|WeakRef|createImageBitmap|OffscreenCanvas)$/]', 'This needs iOS 14.5 or later.'],
  ['MemberExpression[object.name="AbortSignal"][property.name=/^(any|abort)$/]', 'Only AbortSignal.timeout has a polyfill.'],
  ['MemberExpression[property.name=/^(requestSubmit|replaceChildren|showPicker|checkVisibility|encodeInto|randomUUID)$/]', 'This needs iOS 14 or later.'],
].map(([selector, message]) => ({ selector, message }))

export default typescript.config(
  { ignores: ['src/shared/api/schema.d.ts', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/recommended'],
  vue.configs['no-layout-rules'],
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: typescript.parser } } },
  { files: ['src/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**'],
    plugins: { compat },
    settings: { polyfills },
    rules: { 'compat/compat': 'error', 'no-restricted-syntax': ['error', ...tooNew] },
  },
  { ignores: ['src/**'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts', '**/*.vue'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // TypeScript covers both, and knows more.
      'no-undef': 'off',
      'vue/require-default-prop': 'off',
    },
  },
  { rules: { eqeqeq: 'error', 'vue/no-v-html': 'error', 'max-lines': ['error', 320] } },
)
