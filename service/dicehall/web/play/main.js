// Starts the page.

import { App } from "./app.js";
import { watchAddress } from "./base/address.js";
import { showFailure } from "./base/failures.js";
import { clearNotices } from "./base/notices.js";
import { ignoreDoubleTaps } from "./base/taps.js";
import { DicehallError } from "../dicehall.js";
import { offerSignIn } from "./hall/sign-in.js";
import { closeDialog } from "./parts/dialog.js";
import { h, render } from "./vendor/preact.js";

// No action catches its own failure: each ends here, and is put into words.
window.addEventListener("unhandledrejection", (event) => {
  const hasLeftScreen = event.reason?.name === "AbortError";
  if (hasLeftScreen || event.reason instanceof DicehallError) event.preventDefault();
  if (!hasLeftScreen) showFailure(event.reason);
});
ignoreDoubleTaps();
watchAddress((token) => {
  closeDialog();
  clearNotices();
  if (token) offerSignIn(token);
});
document.body.replaceChildren();
render(h(App, null), document.body);
