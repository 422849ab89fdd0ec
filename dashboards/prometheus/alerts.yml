groups:
  - name: cl-agent
    rules:
      # An interrupt can break a deadlock, and the count stays: so an initializer must still hang.
      - alert: ClassInitDeadlock
        expr: clagent_deadlocks_total > 0 and clagent_oldest_initializer_age_seconds > 5
        labels: {severity: critical}
        annotations:
          summary: "Class initializers are deadlocked on {{ $labels.instance }}"
          description: The cycle is on the JVM's standard error. Save it, then restart the JVM.

      - alert: ClassLoaderDeadlock
        expr: clagent_loader_deadlocks_total > 0
        labels: {severity: critical}
        annotations:
          summary: "Threads are deadlocked on a class loader's lock on {{ $labels.instance }}"
          description: The cycle is on the JVM's standard error. Save it, then restart the JVM.

      - alert: ClassInitStalled
        expr: clagent_oldest_initializer_age_seconds > 60 unless clagent_deadlocks_total > 0
        labels: {severity: critical}
        annotations:
          summary: "An initializer has run for over a minute on {{ $labels.instance }}"
          description: Every thread that needs its class waits. Run report on its recording; INIT_STALL there names them.

      # increase() cannot see a failure from before the first scrape, and most happen at start-up.
      - alert: ClassInitFailed
        expr: |
          increase(clagent_initialization_failures_total[15m]) > 0
          or (clagent_initialization_failures_total > 0 and clagent_uptime_seconds < 900)
        labels: {severity: warning}
        annotations:
          summary: "An initializer threw on {{ $labels.instance }}"
          description: Its class is unusable until a restart. INIT_FAILURE in the report has the first cause.

      # Dead loaders pile up between collections, so this looks at each hour's lowest count: closed
      # loaders that stayed the whole hour, or a floor that rose two hours running after warm-up.
      - alert: ClassLoaderLeak
        expr: |
          (min_over_time(clagent_loaders_closed_alive[1h]) >= 5 and clagent_uptime_seconds > 3600)
          or (
            min_over_time(clagent_loaders_alive[1h])
              - min_over_time(clagent_loaders_alive[1h] offset 1h) > 100
            and min_over_time(clagent_loaders_alive[1h] offset 1h)
              - min_over_time(clagent_loaders_alive[1h] offset 2h) > 100
            and clagent_uptime_seconds > 4 * 3600
          )
        labels: {severity: warning}
        annotations:
          summary: "Class loaders are not being collected on {{ $labels.instance }}"
          description: They hold metaspace. Run jcmd GC.run; if the count stays, look for LOADER_LEAK in the report.

      # Here and below, the uptime keeps start-ups out of the rate, however often the JVM restarts.
      - alert: ClassMissStorm
        expr: |
          sum without (outcome, cause) (rate(clagent_load_requests_total{outcome="NOT_FOUND"}[5m])) > 100
          and clagent_uptime_seconds > 300
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Over 100 failed class lookups a second on {{ $labels.instance }}"
          description: Each searches the class path and throws. REPEATED_MISS in the report names the caller.

      - alert: ClassChurn
        expr: rate(clagent_definitions_total[5m]) > 5 and clagent_uptime_seconds > 300
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} keeps defining over 5 classes a second"
          description: Metaspace fills unless they are unloaded. CLASS_CHURN in the report names the call site.
