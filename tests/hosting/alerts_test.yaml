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
