#!/bin/sh
# Runs Maven: the one on the PATH if it is new enough, or else a release that is downloaded once.
set -eu

version=3.9.9
sha512=a555254d6b53d267965a3404ecb14e53c3827c09c3b94b5678835887ab404556bfaf78dcfe03ba76fa2508649dca8531c74bca4d5846513522404d48e8c4ac8b
store=${MAVEN_USER_HOME:-$HOME/.m2}/wrapper
own=$store/apache-maven-$version

# 3.8.6 or newer will do, but Quarkus's development mode needs 3.9.
recent='3\.9\.|3\.[1-9][0-9]\.|[4-9]\.'
case " $* " in *" quarkus:"*) ;; *) recent="3\\.8\\.[6-9]|$recent" ;; esac
if command -v mvn >/dev/null && mvn -B --version 2>/dev/null | grep -Eq "Apache Maven ($recent)"; then
  exec mvn "$@"
fi

if [ ! -x "$own/bin/mvn" ]; then
  url=https://archive.apache.org/dist/maven/maven-3/$version/binaries/apache-maven-$version-bin.tar.gz
  echo "mvnw: downloading Maven $version" >&2
  mkdir -p "$store"
  draft=$(mktemp -d "$store/download.XXXXXX")
  trap 'rm -rf "$draft"' EXIT
  # An older Maven knows the machine's mirrors and proxies.
  if (cd "$draft" && mvn -B -q dependency:copy -Dartifact="org.apache.maven:apache-maven:$version:tar.gz:bin" \
    -DoutputDirectory=. >/dev/null 2>&1); then
    mv "$draft"/apache-maven-*.tar.gz "$draft/maven.tar.gz"
  elif command -v curl >/dev/null; then
    curl -fsSL -o "$draft/maven.tar.gz" "$url"
  else
    wget -q -O "$draft/maven.tar.gz" "$url"
  fi
  if command -v sha512sum >/dev/null; then check=sha512sum; else check="shasum -a 512"; fi
  if [ "$($check <"$draft/maven.tar.gz" | cut -d ' ' -f 1)" != "$sha512" ]; then
    echo "mvnw: the download has the wrong checksum" >&2
    exit 1
  fi
  tar -xzf "$draft/maven.tar.gz" -C "$draft"
  [ -d "$own" ] || mv "$draft/apache-maven-$version" "$own"
  rm -rf "$draft"
fi
exec "$own/bin/mvn" "$@"
