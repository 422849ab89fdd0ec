# shellcheck shell=bash
# Installs what the tests need, and skips what is there.
#   CI_CACHE                            where downloads are kept between runs
#   JDK17_HOME, JDK21_HOME, JDK25_HOME  JDKs to use instead of looking for them
#   OLD_JDK_HOMES                       JDKs too old for the agent, joined like a class path

cache=${CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/cl-agent-ci}

install_debian() {
  local package missing=()
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  if ((${#missing[@]})); then
    apt-get -qq update
    DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "${missing[@]}"
  fi
}

# Prints the home of a JDK of that feature release, from conda-forge if the machine has none.
find_jdk() {
  local home prefix=$cache/jdk$1
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* "$prefix/lib/jvm"; do
    if [[ -x $home/bin/javac ]] && grep -qs "^JAVA_VERSION=\"$1[.\"]" "$home/release"; then
      realpath "$home"
      return
    fi
  done
  micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
    "openjdk=$1" >&2 || {
    echo "JDK $1 was not found and could not be installed: set JDK$1_HOME" >&2
    return 1
  }
  echo "$prefix/lib/jvm"
}

# Prints the homes of JDK 8 and 11. conda-forge's have no release file, and 8 has no lib/jvm.
find_old_jdks() {
  local release
  for release in 8 11; do
    [[ -x $cache/jdk$release/bin/java ]] ||
      micromamba create --quiet --yes --prefix "$cache/jdk$release" --override-channels \
        --channel conda-forge "openjdk=$release" >&2 || {
      echo "JDK $release could not be installed: set OLD_JDK_HOMES" >&2
      return 1
    }
  done
  echo "$cache/jdk8:$cache/jdk11"
}

# Debian has Firefox, but not its driver.
install_geckodriver() {
  local prefix=$cache/geckodriver
  command -v geckodriver >/dev/null && return
  [[ -x $prefix/bin/geckodriver ]] ||
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
      geckodriver
  export PATH=$PATH:$prefix/bin
}

install_grafana_schema() {
  local schema=13.2.3 typescript=5.9.3
  local prefix=$cache/grafana-schema-$schema-$typescript
  export GRAFANA_NODE_MODULES=$prefix/node_modules
  [[ -x $GRAFANA_NODE_MODULES/.bin/tsc ]] ||
    npm install --prefix "$prefix" --no-audit --no-fund --ignore-scripts \
      "@grafana/schema@$schema" "typescript@$typescript"
}
