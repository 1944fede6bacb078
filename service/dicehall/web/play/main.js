// Starts the page.

import { App } from "./app.js";
import { isAbort } from "./base/aborts.js";
import { watchAddress } from "./base/address.js";
import { Explained, showFailure } from "./base/failures.js";
import { clearToasts } from "./base/toasts.js";
import { ignoreDoubleTaps } from "./base/taps.js";
import { DicehallError } from "../dicehall.js";
import { offerSignIn } from "./hall/sign-in.js";
import { closeDialog } from "./parts/dialog.js";
import { h, render } from "./vendor/preact.js";

// No action catches its own failure: each ends here, and is put into words.
window.addEventListener("unhandledrejection", (event) => {
  const hasLeftScreen = isAbort(event.reason);
  const isRefusal = event.reason instanceof DicehallError || event.reason instanceof Explained;
  if (hasLeftScreen || isRefusal) event.preventDefault();
  if (!hasLeftScreen) showFailure(event.reason);
});
ignoreDoubleTaps();
watchAddress((token) => {
  closeDialog();
  clearToasts();
  if (token) offerSignIn(token);
});
// These are the newest things that the page uses.
const isSupported = Boolean([].toSorted) && CSS.supports("selector(:has(a))");
const TOO_OLD = "This browser is too old. The game needs Chrome 110, Firefox 121 or Safari 16.";
document.body.replaceChildren();
render(isSupported ? h(App, null) : h("p", { class: "card" }, TOO_OLD), document.body);
