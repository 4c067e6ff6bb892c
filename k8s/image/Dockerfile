# The CPU image, or after a build with -Pcu121 the CUDA one: libtorch brings its own CUDA libraries.
#   k8s/image/stage && docker build -f k8s/image/Dockerfile target/image
FROM eclipse-temurin:25-jre
COPY libtorch /opt/barcast/libtorch
COPY app /opt/barcast/app
COPY barcast libtorch.env /opt/barcast/
ENV PATH=/opt/barcast:$PATH NVIDIA_DRIVER_CAPABILITIES=compute,utility
USER 10001
EXPOSE 8080
ENTRYPOINT ["/opt/barcast/barcast"]
CMD ["serve"]
