// The styles of the Vant components that the shopper's screens use.
import 'vant/es/button/style'
import 'vant/es/image-preview/style'
import 'vant/es/swipe/style'
import 'vant/es/toast/style'
