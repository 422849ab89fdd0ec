# promtool test rules alerts.test.yml
# Each instance is named for what it goes through. One that is not expected must stay quiet.
rule_files: [alerts.yml]
evaluation_interval: 1m
tests:
  - name: a deadlock fires while it lasts, and is not also called a stall
    interval: 1m
    input_series:
      - {series: 'clagent_deadlocks_total{instance="healthy"}', values: 0x60}
      - {series: 'clagent_deadlocks_total{instance="hangs"}', values: 0x4 1x55}
      - {series: 'clagent_oldest_initializer_age_seconds{instance="hangs"}', values: 0x4 30+60x55}
      - {series: 'clagent_deadlocks_total{instance="interrupted"}', values: 0x9 1x50}
      - {series: 'clagent_oldest_initializer_age_seconds{instance="interrupted"}', values: 0x9 30 0x48 0.2}
    promql_expr_test:
      - eval_time: 4m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples: []
      - eval_time: 5m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples:
          - {labels: '{alertname="ClassInitDeadlock", instance="hangs"}', value: 1}
      - eval_time: 60m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples:
          - {labels: '{alertname="ClassInitDeadlock", instance="hangs"}', value: 1}

  - name: a deadlock through a loader's lock fires
    interval: 1m
    input_series:
      - {series: 'clagent_loader_deadlocks_total{instance="healthy"}', values: 0x10}
      - {series: 'clagent_loader_deadlocks_total{instance="hangs"}', values: 0x4 1x5}
    promql_expr_test:
      - eval_time: 5m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples:
          - {labels: '{alertname="ClassLoaderDeadlock", instance="hangs"}', value: 1}

  - name: a stall fires after a minute and ends with its initializer
    interval: 1m
    input_series:
      - {series: 'clagent_oldest_initializer_age_seconds{instance="slow"}', values: 0 45 0x8}
      - {series: 'clagent_deadlocks_total{instance="slow"}', values: 0x10}
      - {series: 'clagent_oldest_initializer_age_seconds{instance="stalls"}', values: 0 30+60x4 0x4}
      - {series: 'clagent_deadlocks_total{instance="stalls"}', values: 0x10}
    promql_expr_test:
      - eval_time: 1m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples: []
      - eval_time: 2m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples:
          - {labels: '{alertname="ClassInitStalled", instance="stalls"}', value: 1}
      - eval_time: 7m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples: []

  - name: a failure fires for a quarter of an hour, even one from before the first scrape
    interval: 1m
    input_series:
      - {series: 'clagent_initialization_failures_total{instance="healthy"}', values: 0x120}
      - {series: 'clagent_uptime_seconds{instance="healthy"}', values: 5+60x120}
      - {series: 'clagent_initialization_failures_total{instance="fails-later"}', values: 0x39 1x80}
      - {series: 'clagent_uptime_seconds{instance="fails-later"}', values: 5+60x120}
      - {series: 'clagent_initialization_failures_total{instance="fails-at-each-start"}', values: 1x120}
      - {series: 'clagent_uptime_seconds{instance="fails-at-each-start"}', values: 5+60x79 5+60x40}
    promql_expr_test:
      - eval_time: 0m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples:
          - {labels: '{alertname="ClassInitFailed", instance="fails-at-each-start"}', value: 1}
      - eval_time: 20m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples: []
      - eval_time: 41m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples:
          - {labels: '{alertname="ClassInitFailed", instance="fails-later"}', value: 1}
      - eval_time: 60m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples: []
      - eval_time: 81m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples:
          - {labels: '{alertname="ClassInitFailed", instance="fails-at-each-start"}', value: 1}

  - name: closed loaders fire when they stay an hour, not when collections take them
    interval: 1m
    input_series:
      - {series: 'clagent_loaders_closed_alive{instance="collected"}', values: 5+1x39 0+1x39 0+1x40}
      - {series: 'clagent_uptime_seconds{instance="collected"}', values: 5+60x120}
      - {series: 'clagent_loaders_closed_alive{instance="leaks"}', values: 5+1x120}
      - {series: 'clagent_uptime_seconds{instance="leaks"}', values: 5+60x120}
    promql_expr_test:
      - eval_time: 30m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples: []
      - eval_time: 65m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples:
          - {labels: '{alertname="ClassLoaderLeak", instance="leaks"}', value: 1}
      - eval_time: 110m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples:
          - {labels: '{alertname="ClassLoaderLeak", instance="leaks"}', value: 1}

  - name: loaders that nobody closes fire when their floor keeps rising
    interval: 1m
    input_series:
      - {series: 'clagent_loaders_alive{instance="warms-up"}', values: 3+5x119 600x180}
      - {series: 'clagent_uptime_seconds{instance="warms-up"}', values: 5+60x300}
      - {series: 'clagent_loaders_alive{instance="steps-once"}', values: 50x179 900x120}
      - {series: 'clagent_uptime_seconds{instance="steps-once"}', values: 5+60x300}
      - {series: 'clagent_loaders_alive{instance="leaks"}', values: 3+5x300}
      - {series: 'clagent_uptime_seconds{instance="leaks"}', values: 5+60x300}
    promql_expr_test:
      - eval_time: 190m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples: []
      - eval_time: 245m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples:
          - {labels: '{alertname="ClassLoaderLeak", instance="leaks"}', value: 1}
      - eval_time: 300m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples:
          - {labels: '{alertname="ClassLoaderLeak", instance="leaks"}', value: 1}

  - name: misses fire when they go on, summed over their causes
    interval: 1m
    input_series:
      - {series: 'clagent_load_requests_total{instance="starts", outcome="NOT_FOUND", cause="REFLECTION"}', values: 0+30000x2 60000x27}
      - {series: 'clagent_load_requests_total{instance="finds", outcome="ALREADY_LOADED", cause="REPEAT"}', values: 0+60000x30}
      - {series: 'clagent_load_requests_total{instance="misses", outcome="NOT_FOUND", cause="REPEAT"}', values: 0+4000x30}
      - {series: 'clagent_load_requests_total{instance="misses", outcome="NOT_FOUND", cause="REFLECTION"}', values: 0+4000x30}
      - {series: 'clagent_load_requests_total{instance="restarts", outcome="NOT_FOUND", cause="REFLECTION"}', values: 0+30000x3 0+30000x3 0+30000x3 0+30000x3 0+30000x3 0+30000x3 0+30000x3 0+30000x3}
      - {series: 'clagent_uptime_seconds{instance="starts"}', values: 5+60x30}
      - {series: 'clagent_uptime_seconds{instance="finds"}', values: 5+60x30}
      - {series: 'clagent_uptime_seconds{instance="misses"}', values: 5+60x30}
      - {series: 'clagent_uptime_seconds{instance="restarts"}', values: 5+60x3 5+60x3 5+60x3 5+60x3 5+60x3 5+60x3 5+60x3 5+60x3}
    promql_expr_test:
      - eval_time: 8m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples: []
      - eval_time: 20m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples:
          - {labels: '{alertname="ClassMissStorm", instance="misses"}', value: 1}

  - name: definitions fire when they go on after start-up
    interval: 1m
    input_series:
      - {series: 'clagent_definitions_total{instance="starts"}', values: 0+8000x3 24000+10x36}
      - {series: 'clagent_definitions_total{instance="churns"}', values: 0+600x40}
      - {series: 'clagent_definitions_total{instance="restarts"}', values: 0+8000x3 0+8000x3 0+8000x3 0+8000x3 0+8000x3 0+8000x3 0+8000x3 0+8000x3}
      - {series: 'clagent_uptime_seconds{instance="starts"}', values: 5+60x40}
      - {series: 'clagent_uptime_seconds{instance="churns"}', values: 5+60x40}
      - {series: 'clagent_uptime_seconds{instance="restarts"}', values: 5+60x3 5+60x3 5+60x3 5+60x3 5+60x3 5+60x3 5+60x3 5+60x3}
    promql_expr_test:
      - eval_time: 10m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples: []
      - eval_time: 25m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        exp_samples:
          - {labels: '{alertname="ClassChurn", instance="churns"}', value: 1}
