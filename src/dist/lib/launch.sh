# shellcheck shell=sh disable=SC2154,SC2086 # The caller sets app and cache, and options are meant to be split.
# How Barcast's JVM is started, from a checkout and from the archive alike.
#   app     the packaged application
#   cache   a folder for the files that make it start sooner

jar=$app/quarkus-run.jar
# From JDK 24 on, a compression library would otherwise cause four lines of warnings.
quiet=-Dsun.misc.unsafe.memory.access=allow
brief="-XX:+UseSerialGC -XX:TieredStopAtLevel=1"

if ! java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java"); then
  echo "barcast: no Java found; install version 17 or newer, or set JAVA_HOME" >&2
  exit 2
fi

require_recent_java() {
  if ! "$java" --describe-module java.base 2>/dev/null | grep -Eq '^java\.base@(1[7-9]|[2-9][0-9])'; then
    echo "barcast: $java is older than Java 17; install a newer one, or set JAVA_HOME" >&2
    exit 2
  fi
}

# The cached files fit one folder, one set of libraries and one JVM.
unprepared() {
  key=$({ ls -iL "$java" && echo "$app"/app/* "$app"/lib/main/*; } | cksum)
  launch=$cache/launch-${key%% *}
  [ -n "$(find "$jar" -newer "$launch.args" 2>&1)" ]
}

quoted() {
  printf '"%s"\n' "$(printf %s "$1" | sed 's/[\\"]/\\&/g')"
}

# Only the server needs Quarkus. Other commands and workers start much sooner from a plain class path and an archive of
# the classes that a warm-up run loads. Without the archive, they are only slower.
prepare() {
  require_recent_java
  mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ] || return 0
  if [ -t 2 ]; then echo "barcast: preparing for quicker starts, which happens once" >&2; fi
  trial=$(mktemp -d)
  class_path=$(printf '%s:' "$app"/app/*.jar "$app"/lib/main/*.jar "$app"/lib/boot/*.jar)
  {
    echo "-Dslf4j.provider=org.slf4j.helpers.NOP_FallbackServiceProvider -Dslf4j.internal.verbosity=WARN"
    # A profiler or an agent makes the JVM read archived classes again, and it crashes on those of a multi-release jar.
    echo "-Djdk.util.jar.enableMultiRelease=false"
    echo "--enable-native-access=ALL-UNNAMED $quiet -Xlog:disable -cp"
    quoted "${class_path%:}"
  } >"$trial/args"
  env -i PATH="$PATH" BARCAST_HOME="$trial/home" "$java" $brief -XX:ArchiveClassesAtExit="$launch.$$" \
    "@$trial/args" io.barcast.cli.ClassArchiveWarmUp </dev/null >/dev/null 2>&1 || true
  # Other commands may be reading both files, so each appears whole.
  mv -f "$launch.$$" "$launch.jsa" 2>/dev/null || true
  { cat "$trial/args" && quoted "-XX:SharedArchiveFile=$launch.jsa" && echo io.barcast.cli.Main; } >"$launch.$$"
  mv -f "$launch.$$" "$launch.args"
  rm -rf "$trial"
}

# Follows a call of unprepared, which names the cached files.
start() {
  # Most commands are brief, or only watch a worker, so they skip the optimizing compiler.
  case ${1:-} in
    serve) tuning=$quiet ;;
    worker) tuning=-XX:+UseSerialGC ;;
    *) tuning=$brief ;;
  esac
  if [ -t 2 ]; then tuning="$tuning -Dbarcast.terminal=true"; fi
  if [ ! -f "$launch.args" ]; then
    exec "$java" $tuning $quiet ${BARCAST_JAVA_OPTIONS:-} -jar "$jar" "$@"
  fi
  if [ "${1:-}" = serve ]; then set -- -jar "$jar" "$@"; else set -- "@$launch.args" "$@"; fi
  exec "$java" $tuning -Dbarcast.launch="$launch.args" ${BARCAST_JAVA_OPTIONS:-} "$@"
}
