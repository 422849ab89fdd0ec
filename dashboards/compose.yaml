# The sample under the agent, Prometheus and Grafana. Build the jars first: mvn -DskipTests package
name: cl-agent
services:
  sample:
    image: eclipse-temurin:25-jdk
    command:
      - java
      - -javaagent:/opt/cl-agent.jar=port=0.0.0.0:9464,file=/tmp/sample.jfr
      - -jar
      - /opt/sample-app.jar
      - loop
    ports: ["127.0.0.1:9464:9464"]
    volumes:
      # In the long form a missing jar is an error; the short form would mount a new directory.
      - {type: bind, source: ../agent/target/cl-agent.jar, target: /opt/cl-agent.jar, read_only: true}
      - {type: bind, source: ../sample-app/target/sample-app.jar, target: /opt/sample-app.jar, read_only: true}

  prometheus:
    image: prom/prometheus:v3.5.0
    command: [--config.file=/etc/prometheus/prometheus.yml]
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - {type: bind, source: ./prometheus, target: /etc/prometheus, read_only: true}

  grafana:
    image: grafana/grafana:13.2.3
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/cl-agent.json
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - {type: bind, source: ./grafana/provisioning, target: /etc/grafana/provisioning, read_only: true}
      - {type: bind, source: ./grafana/cl-agent.json, target: /etc/grafana/dashboards/cl-agent.json, read_only: true}
