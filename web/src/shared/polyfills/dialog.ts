// <dialog> for iOS before 15.4. The polyfill takes on one element at a time, so each is handed over as it first opens.
import dialogPolyfill from 'dialog-polyfill'
import './dialog.css'

Object.assign(HTMLElement.prototype, {
  showModal(this: HTMLDialogElement) {
    dialogPolyfill.forceRegisterDialog(this)
    this.showModal()
  },
})
