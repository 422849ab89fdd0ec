# shellcheck shell=bash
# A private podman for Testcontainers, with stand-ins for the public images, so that no image
# registry is needed. It has its own network, mounts and processes, and leaves the machine's alone.

engine_pid=

# start_engine DIRECTORY JDK
start_engine() {
  local dir=$1/engine
  mkdir -p "$dir"/{net,java/opt,prometheus}
  configure_podman "$dir"

  "$2/bin/jlink" --output "$dir/java/opt/java" \
    --add-modules java.se,jdk.httpserver,jdk.jfr,jdk.management,jdk.unsupported
  add_programs "$dir/java" sh
  add_libraries "$dir/java" "$2/bin/java" "$2/lib/server/libjvm.so" "$2"/lib/lib{net,nio,zip}.so
  add_programs "$dir/prometheus" sh prometheus promtool

  export JAVA_IMAGE=localhost/cl-agent-java:ci PROMETHEUS_IMAGE=localhost/cl-agent-prometheus:ci
  export DOCKER_HOST=unix://$dir/podman.sock TESTCONTAINERS_HOST_OVERRIDE=localhost
  export TESTCONTAINERS_RYUK_DISABLED=true TESTCONTAINERS_CHECKS_DISABLE=true
  export -f serve_podman
  # When this one process ends, the kernel ends every container and conmon with it.
  CONTAINERS_CONF=$dir/containers.conf CONTAINERS_STORAGE_CONF=$dir/storage.conf \
    setpriv --pdeathsig KILL unshare --net --mount-proc --pid --kill-child \
    bash -euo pipefail -c 'serve_podman "$@"' - "$dir" >"$dir/log" 2>&1 &
  engine_pid=$!

  local deadline=$((SECONDS + 180))
  until [[ -S $dir/podman.sock ]]; do
    if ! kill -0 "$engine_pid" 2>/dev/null || ((SECONDS > deadline)); then
      echo "podman did not start:" >&2
      cat "$dir/log" >&2
      return 1
    fi
    sleep 0.2
  done
}

stop_engine() {
  if [[ -n $engine_pid ]]; then
    kill -KILL "$engine_pid" || true
    wait "$engine_pid" || true
  fi 2>/dev/null
}

# The test JVMs join the engine's network to reach its ports. Maven stays outside, and online.
# write_java_in_engine_network FILE JDK
write_java_in_engine_network() {
  mkdir -p "$(dirname "$1")"
  printf '#!/bin/bash\nexec nsenter --net=/proc/%d/ns/net %q "$@"\n' "$engine_pid" "$2/bin/java" >"$1"
  chmod +x "$1"
}

serve_podman() {
  ip link set lo up
  # No setting moves these, and an interrupted run would leave its entries in them.
  mount --mkdir -t tmpfs tmpfs /run/netns
  mount --mkdir -t tmpfs tmpfs /var/lib/cni
  tar -C "$1/java" -c . | podman import --change 'ENV PATH=/opt/java/bin:/bin' - "$JAVA_IMAGE"
  tar -C "$1/prometheus" -c . |
    podman import --change 'ENTRYPOINT ["/bin/prometheus"]' - "$PROMETHEUS_IMAGE"
  podman system service --time 0 "$DOCKER_HOST"
}

# add_programs ROOT PROGRAM...
add_programs() {
  local root=$1 program
  shift
  install -d -m 1777 "$root/tmp"
  for program; do
    install -D "$(command -v "$program")" "$root/bin/$program"
    add_libraries "$root" "$root/bin/$program"
  done
}

# add_libraries ROOT BINARY...
add_libraries() {
  local root=$1
  shift
  ldd "$@" | grep -oP '\s\K/\S+(?= \(0x)' | sort -u | xargs -I{} install -D {} "$root{}"
}

configure_podman() {
  cat >"$1/containers.conf" <<END
[containers]
default_ulimits = []
[engine]
runtime = "runc"
cgroup_manager = "cgroupfs"
events_logger = "file"
tmp_dir = "$1/tmp"
[network]
network_config_dir = "$1/net"
END
  cat >"$1/storage.conf" <<END
[storage]
driver = "overlay"
graphroot = "$1/data"
runroot = "$1/run"
END
}
