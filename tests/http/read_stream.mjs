// Prints each message that @microsoft/fetch-event-source makes of a stream, up to the first roll.
import { fetchEventSource } from "@microsoft/fetch-event-source";

// The library is written for browsers.
globalThis.window = globalThis;
globalThis.document = new EventTarget();

await fetchEventSource(process.argv[2], {
  onmessage({ data }) {
    console.log(data ? JSON.parse(data).type : "empty");
    if (data.includes('"rolled"')) process.exit(0);
  },
});
