global:
  # Short, so that the demo shows something at once. The alerts also work at 1m.
  scrape_interval: 5s
  evaluation_interval: 5s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: sample
    static_configs:
      - targets: ["sample:9464"]
