# Settings of openapi-python-client, for generate.py.
literal_enums: true
content_type_overrides:
  text/event-stream: application/json
  application/x-ndjson: application/json
  text/csv: text/plain
post_hooks: []
