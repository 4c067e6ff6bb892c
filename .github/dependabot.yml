version: 2
updates:
  - package-ecosystem: maven
    directory: /
    schedule: {interval: weekly}
    groups:
      quarkus: {patterns: ["io.quarkus:*"]}
      parquet: {patterns: ["org.apache.parquet:*", "blue.strategic.parquet:*"]}
    ignore:
      # DJL, its JNI library and libtorch must match, in the CPU and the CUDA build alike, so they are raised by hand.
      - dependency-name: "ai.djl*"
  - package-ecosystem: github-actions
    directory: /
    schedule: {interval: weekly}
  - package-ecosystem: docker
    directories: [/k8s/image, /k8s/components/timescaledb]
    schedule: {interval: weekly}
