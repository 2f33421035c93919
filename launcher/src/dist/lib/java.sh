# shellcheck shell=sh
# Finds Java and starts a jar with it, for bin/facet and for the facet script of a checkout.

fail() {
  printf 'facet: %s\n' "$1" >&2
  exit 2
}

# Sets java. $1 is what the user should install: "Java" or "a JDK".
find_java() {
  wanted="$1 of version 17 or later"
  if [ -n "${JAVA_HOME:-}" ]; then
    java=$JAVA_HOME/bin/java
    advice="set JAVA_HOME to $wanted"
    [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java: $advice"
  else
    advice="install $wanted"
    java=$(command -v java) || fail "java is not on the PATH: $advice"
  fi
  # Unlike -version, this starts no virtual machine. A Mac without Java has a java that only fails.
  version=$("$java" -fullversion 2>&1) || fail "$java does not run: $advice"
  version=${version#*version \"}
  version=${version%%\"*}
  case ${version%%[!0-9]*} in
    [0-9] | 1[0-6]) fail "$java is version $version, which is too old: $advice" ;;
  esac
}

# In an ASCII locale Java cannot open a file with any other character in its name.
use_utf8() {
  if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then
    export LC_ALL=C.UTF-8
  fi
}

# Takes the jar and its arguments, and does not return.
start_jar() {
  # If standard input is closed, the first file that Java opens would take its place.
  { true 9<&0; } 2>/dev/null || exec </dev/null
  # One thread makes short-lived garbage, so a small, simply collected heap starts soonest and stays small.
  set -- -XX:+UseSerialGC -XX:-UsePerfData -Xms32m -Xmn16m -jar "$@"
  # macOS delivers window events to a process's first thread only.
  [ "$(uname)" != Darwin ] || set -- -XstartOnFirstThread "$@"
  exec "$java" "$@"
}
