name: test
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # As root, the embedded database needs a user namespace.
      options: --security-opt seccomp=unconfined --security-opt apparmor=unconfined
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git curl bzip2 ca-certificates maven openjdk-17-jdk-headless openssl procps
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
  newest-jdk:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 25, cache: maven}
      - run: ./mvnw -B --no-transfer-progress verify
