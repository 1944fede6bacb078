"""The client. `_generated/blocking` is made from `_async`, by taking out every `await`."""
