# A rate needs two samples, so no window is shorter than three scrapes at one a minute.
groups:
  - name: dicehall
    rules:
      - alert: DicehallNodeDown
        # A node is known by its metrics, since each Prometheus names its jobs in its own way.
        expr: up == 0 and on (job, instance) last_over_time(dicehall_open_streams[6h])
        for: 2m
        labels: { severity: page }
        annotations:
          summary: A node cannot be scraped. Its games go on if another node is up.

      - alert: DicehallNoNode
        expr: absent(dicehall_open_streams)
        for: 2m
        labels: { severity: page }
        annotations:
          summary: No node is being scraped.

      - alert: DicehallServerErrors
        expr: |
          sum(rate(dicehall_requests_total{status=~"5..", status!="501", route!="/readyz"}[5m]))
            / sum(rate(dicehall_requests_total[5m])) > 0.01
        for: 5m
        labels: { severity: page }
        annotations:
          summary: More than 1% of requests fail. `dicehall_problems_total` says why.

      - alert: DicehallRedisErrors
        expr: sum(rate(dicehall_redis_errors_total[3m])) > 0
        for: 5m
        labels: { severity: page }
        annotations:
          summary: Calls to Redis keep failing. It may be down, full, or short of replicas.

      - alert: DicehallReplicasMissing
        expr: max(dicehall_replicas_missing) > 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: A Redis primary is missing replicas, and takes no moves until they are back.

      - alert: DicehallRedisFilling
        expr: max(dicehall_redis_memory_bytes / dicehall_redis_memory_limit_bytes) > 0.8
        for: 5m
        labels: { severity: page }
        annotations:
          summary: Redis is over 80% full. Once it is full, nobody can play. Give it more memory.

      - alert: DicehallDatabaseErrors
        expr: sum(rate(dicehall_database_errors_total[3m])) > 0
        for: 5m
        labels: { severity: page }
        annotations:
          summary: Calls to the database keep failing. Play goes on, but history cannot be read.

      - alert: DicehallWrongDatabase
        expr: max(dicehall_wrong_database) > 0
        labels: { severity: page }
        annotations:
          summary: The database does not belong with this Redis, and is not used. The log says why.

      - alert: DicehallHistoryBacklog
        expr: max(dicehall_history_backlog_age_seconds) > 300 or max(dicehall_history_backlog) > 10000
        for: 2m
        labels: { severity: page }
        annotations:
          summary: Finished games are waiting for the database, and filling Redis meanwhile.

      - alert: DicehallSlowMoves
        expr: |
          histogram_quantile(0.99,
            sum by (le) (rate(dicehall_request_seconds_bucket{method="POST"}[5m]))) > 0.25
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: One command in a hundred takes over 250 ms. Add nodes, or check Redis's disk.

      - alert: DicehallLateWork
        expr: |
          histogram_quantile(0.99,
            sum by (le, kind) (rate(dicehall_due_lateness_seconds_bucket[5m]))) > 5
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: Computer moves, clocks or statistics are over 5 seconds late.

      - alert: DicehallWebhooksFailing
        expr: |
          sum by (app) (rate(dicehall_webhooks_total{outcome="failed"}[15m]))
            / sum by (app) (rate(dicehall_webhooks_total[15m])) > 0.5
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: Most of an app's webhooks fail. `dicehall admin webhooks` says how.

      - alert: DicehallWebhooksDropped
        # A count appears with its first drop, which `increase` would miss.
        expr: |
          sum by (app) (
            increase(dicehall_webhooks_total{outcome="dropped"}[15m]) > 0
              or dicehall_webhooks_total{outcome="dropped"}
                unless dicehall_webhooks_total{outcome="dropped"} offset 15m
          ) > 0
        labels: { severity: ticket }
        annotations:
          summary: Some of an app's webhooks will never arrive. `dicehall admin webhooks` says why.
