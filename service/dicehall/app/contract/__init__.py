"""The OpenAPI document, derived from the routes and their types, and a page that shows it."""
