apiVersion: 1
providers:
  - name: cl-agent
    type: file
    options:
      path: /etc/grafana/dashboards
