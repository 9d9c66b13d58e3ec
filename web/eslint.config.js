import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import typescript from 'typescript-eslint'

export default typescript.config(
  { ignores: ['src/shared/api/schema.d.ts', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/recommended'],
  vue.configs['no-layout-rules'],
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: typescript.parser } } },
  { files: ['src/**'], languageOptions: { globals: globals.browser } },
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
