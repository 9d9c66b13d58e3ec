// Holds the styles to the browsers in package.json's `browserslist`.
const withStandIn = ['flexbox-gap', 'viewport-unit-variants']
// An old browser that ignores these shows a screen that is a little plainer.
const harmless = ['css-focus-visible', 'css-has', 'css-overscroll-behavior', 'css-resize', 'css-scrollbar', 'css3-cursors', 'css3-cursors-newer']

export default {
  plugins: ['stylelint-no-unsupported-browser-features'],
  overrides: [{ files: ['**/*.vue'], customSyntax: 'postcss-html' }],
  rules: {
    'plugin/no-unsupported-browser-features': [true, { ignore: [...withStandIn, ...harmless], ignorePartialSupport: true }],
    // The plugin's data lacks these. A browser drops the whole rule for one selector that it does not know.
    'selector-pseudo-class-disallowed-list': ['where', 'is'],
    'property-disallowed-list': ['/^(margin|padding|inset|border)-(block|inline)$/', 'translate', 'rotate', 'scale'],
    'function-disallowed-list': ['clamp', 'color-mix'],
  },
}
