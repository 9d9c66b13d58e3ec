// What the build does for the oldest browsers in package.json's `browserslist`.
import browserslist from 'browserslist'
import compat from 'core-js-compat'
import { AtRule, list, Rule } from 'postcss'

const browsers = browserslist()

/**
 * The oldest version that is supported of a browser, by its name in browserslist.
 * @param {string} name
 */
export function oldest(name) {
  return Math.min(...browsers.filter((browser) => browser.startsWith(`${name} `)).map((browser) => parseFloat(browser.slice(name.length))))
}

/** esbuild rewrites newer syntax for these. */
export const target = [`chrome${oldest('chrome')}`, `ios${oldest('ios_saf')}`, `safari${oldest('safari')}`]

/**
 * `import 'virtual:core-js'` brings what those browsers lack of ES2023, for our code and for the libraries'.
 * @returns {import('vite').Plugin}
 */
export function coreJs() {
  const name = 'virtual:core-js'
  // The modules that core-js has gained since this version are for later standards, and would double the size.
  const { list: modules } = compat({ targets: browsers, modules: /^es\./, version: '3.28' })
  return {
    name: 'core-js',
    resolveId: (id) => (id === name ? `\0${name}` : undefined),
    load: (id) => (id === `\0${name}` ? modules.map((module) => `import 'core-js/modules/${module}.js'`).join('\n') : undefined),
  }
}

/** Puts a rule after the declaration's own, for the browsers that lack `feature`. */
function addStandIn(declaration, feature, selectors, styles) {
  const rule = new Rule({ selectors }).append(Object.entries(styles).map(([prop, value]) => declaration.clone({ prop, value })))
  declaration.parent.after(new AtRule({ name: 'supports', params: `not (${feature})` }).append(rule))
}

/**
 * Stand-ins for the newer CSS without which a screen would break. Stylelint refuses what has none.
 * @type {import('postcss').Plugin}
 */
export const cssFallbacks = {
  postcssPlugin: 'css-fallbacks',
  Once(root) {
    root.walkDecls((declaration) => {
      const { prop, value, parent } = declaration
      if (/\ddvh/.test(value)) declaration.cloneBefore({ value: value.replaceAll('dvh', 'vh') })
      // esbuild does this too, but not if a side is `auto`.
      if (prop === 'inset') {
        const [top, right = top, bottom = top, left = right] = list.space(value)
        declaration.replaceWith(Object.entries({ top, right, bottom, left }).map(([side, length]) => declaration.clone({ prop: side, value: length })))
      }
      if (prop === 'overflow-wrap' && value === 'anywhere') {
        addStandIn(declaration, 'overflow-wrap: anywhere', parent.selectors, { 'word-break': 'break-word' })
      }
      // A padding's percentage is of the width, so it props up a box whose content is positioned.
      if (prop === 'aspect-ratio') {
        const strut = { content: "''", display: 'block', 'padding-top': `calc(100% / (${value}))` }
        addStandIn(declaration, 'aspect-ratio: 1', parent.selectors.map((selector) => `${selector}::after`), strut)
      }
    })
  },
}
