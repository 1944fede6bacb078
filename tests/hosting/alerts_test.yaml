rule_files: [../../deploy/alerts.yaml]
tests:
  - name: quiet under any job name, and for other services
    interval: 1m
    input_series:
      - { series: 'up{job="kubernetes-pods", instance="a"}', values: 1x10 }
      - { series: 'dicehall_open_streams{job="kubernetes-pods", instance="a"}', values: 0x10 }
      - { series: 'up{job="kubernetes-pods", instance="other"}', values: 0x10 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 9m, exp_samples: [] }
  - name: the only node stops
    interval: 1m
    input_series:
      - { series: 'up{job="kubernetes-pods", instance="a"}', values: 1 1 0x10 }
      - { series: 'dicehall_open_streams{job="kubernetes-pods", instance="a"}', values: 0 0 stale }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 9m
        exp_samples:
          - { labels: '{alertname="DicehallNodeDown"}', value: 1 }
          - { labels: '{alertname="DicehallNoNode"}', value: 1 }
  - name: a replica goes, Redis fills, and a first webhook is dropped
    interval: 1m
    input_series:
      - { series: dicehall_open_streams, values: 0x60 }
      - { series: dicehall_replicas_missing, values: 0x10 1x10 0x40 }
      - { series: dicehall_redis_memory_bytes, values: 70x10 85x10 70x40 }
      - { series: dicehall_redis_memory_limit_bytes, values: 100x60 }
      - { series: 'dicehall_webhooks_total{app="a", outcome="dropped"}', values: _x11 1x35 2x10 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 9m, exp_samples: [] }
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - { labels: '{alertname="DicehallReplicasMissing"}', value: 1 }
          - { labels: '{alertname="DicehallRedisFilling"}', value: 1 }
          - { labels: '{alertname="DicehallWebhooksDropped"}', value: 1 }
      - { expr: ALERTS, eval_time: 40m, exp_samples: [] }
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 50m
        exp_samples:
          - { labels: '{alertname="DicehallWebhooksDropped"}', value: 1 }
  - name: the database goes away, and comes back
    interval: 1m
    input_series:
      - { series: dicehall_open_streams, values: 0x40 }
      - { series: dicehall_history_backlog, values: 0x10 5+5x14 0x15 }
      - { series: dicehall_history_backlog_age_seconds, values: 0x10 60+60x14 0x15 }
      - { series: dicehall_database_errors_total, values: 0x10 30+30x14 450x15 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 9m, exp_samples: [] }
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 22m
        exp_samples:
          - { labels: '{alertname="DicehallDatabaseErrors"}', value: 1 }
          - { labels: '{alertname="DicehallHistoryBacklog"}', value: 1 }
      - { expr: ALERTS, eval_time: 35m, exp_samples: [] }
  # Real scrapes are not in step with the rules, so a window of one minute holds one sample at most.
  - name: at a scrape a minute, each lasting fault is told
    interval: 61s
    input_series:
      - { series: dicehall_open_streams, values: 0x40 }
      - { series: dicehall_redis_errors_total, values: 0+30x40 }
      - { series: dicehall_database_errors_total, values: 0+30x40 }
      - { series: dicehall_wrong_database, values: 1x40 }
      - { series: 'dicehall_requests_total{route="/v1/me", status="503"}', values: 0+30x40 }
      - { series: 'dicehall_request_seconds_bucket{method="POST", le="1"}', values: 0+30x40 }
      - { series: 'dicehall_request_seconds_bucket{method="POST", le="+Inf"}', values: 0+30x40 }
      - { series: 'dicehall_due_lateness_seconds_bucket{kind="turn", le="15"}', values: 0+30x40 }
      - { series: 'dicehall_due_lateness_seconds_bucket{kind="turn", le="+Inf"}', values: 0+30x40 }
      - { series: 'dicehall_webhooks_total{app="a", outcome="failed"}', values: 0+30x40 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - { labels: '{alertname="DicehallRedisErrors"}', value: 1 }
          - { labels: '{alertname="DicehallDatabaseErrors"}', value: 1 }
          - { labels: '{alertname="DicehallWrongDatabase"}', value: 1 }
          - { labels: '{alertname="DicehallServerErrors"}', value: 1 }
          - { labels: '{alertname="DicehallSlowMoves"}', value: 1 }
          - { labels: '{alertname="DicehallLateWork"}', value: 1 }
          - { labels: '{alertname="DicehallWebhooksFailing"}', value: 1 }
  - name: the few errors of one failover wake nobody
    interval: 61s
    input_series:
      - { series: dicehall_open_streams, values: 0x20 }
      - { series: dicehall_redis_errors_total, values: 0x5 20 40x13 }
      - { series: dicehall_database_errors_total, values: 0x5 20 40x13 }
    promql_expr_test:
      - { expr: 'count_over_time(ALERTS{alertstate="firing"}[20m])', eval_time: 20m, exp_samples: [] }
