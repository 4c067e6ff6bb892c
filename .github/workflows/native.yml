name: native
on:
  workflow_dispatch:
  schedule:
    - cron: "0 6 * * 1"
permissions:
  contents: read
jobs:
  server:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: graalvm/setup-graalvm@v1
        with: {distribution: mandrel, java-version: 25}
      - run: ./mvnw -B --no-transfer-progress -Dquick -Dmaven.test.skip -Pnative package
      - run: |
          mv target/barcast-*-runner barcast-server && { ./barcast-server 2>&1 || true; } | grep 'takes only: serve'
      - uses: actions/upload-artifact@v4
        with: {name: barcast-server, path: barcast-server}
